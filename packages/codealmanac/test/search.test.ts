import { describe, expect, test } from "vitest";
import { cli } from "../../../test-support/cli.js";
import { createRepo } from "../../../test-support/repo.js";

const page = (fields, body) => `---\n${fields}\n---\n${body}\n`;
const repo = createRepo({
  "src/net/retry.ts": "",
  "src/net/queue.ts": "",
  "src/network.ts": "",
  "almanac/README.md": "# Wiki\n",
  "almanac/topics.yaml": `topics:
  - { slug: backend, parents: [queues] }
  - { slug: network, parents: [backend] }
  - { slug: queues, parents: [network] }
  - { slug: frontend }
  - { slug: forms, parents: [frontend] }
  - { slug: inputs, parents: [forms] }
  - { slug: unused }
`,
  "almanac/retry.md": page(
    "topics: [network]\nfiles: [src/net/retry.ts]",
    "# Retry policy\n\nIntro.\n\n## Backoff\n\nFailed calls wait with jitter. The cache, vim and h1 stay.",
  ),
  "almanac/queue.md": page(
    "topics: [queues]\nfiles: [src/net/queue.ts, src/gone.ts]",
    "# Queues\n\nA policy on order. We retry sometimes.",
  ),
  "almanac/old.md": page("archived_at: 2020-01-01", "# Old\n\nThe zeppelin."),
  "almanac/camel.md": page("topics: [inputs]", "Call `loadUserConfig` from `@acme/core`, in 3.14.2."),
  "almanac/loose.md": page(
    "topics: [loose-ends]\nfiles: [src/network.ts]",
    "The user may load a config. Core of acme: 2 or 14 or 3. Each ADR has 0007 lines.",
  ),
  "almanac/snake.md": page("summary: About walruses", "See `parse_http_header`, per ADR-0007."),
  "almanac/cjk.md": "请求失败后会重试三次。設定ファイルを読む。캐시를 비웁니다\n",
  "almanac/accents.md": "Le Café est FERMÉ.\n",
});

const search = (args, cwd = repo.dir) => cli(cwd, ["search", "--json", ...args]);
async function ids(args, cwd) {
  const { code, json } = await search(args, cwd);
  expect(code).toBe(0);
  return json.map(({ id }) => id);
}

test.each([
  ["loadUserConfig", "camel"],
  ["load_user_config", "camel"],
  ["http header", "snake"],
  ["@acme/core", "camel"],
  ["3.14.2", "camel"],
  ["ADR-0007", "snake"],
  ["src/net/queue.ts", "queue"],
  ["重试", "cjk"],
  ["ファイル", "cjk"],
  ["캐시", "cjk"],
  ["CAFE ferme", "accents"],
  ["walrus", "snake"],
  ["inputs", "camel"],
  ['jitter NEAR( "* AND title:^', "retry"],
])("%s finds %s first", async (query, id) => {
  expect((await ids(query.split(" ")))[0]).toBe(id);
});

test("a phrase needs its words side by side", async () => {
  expect(await ids(['"retry policy"'])).toEqual(["retry"]);
});

test("a correction is told on stderr, and the JSON stays a list of hits", async () => {
  const { json, stderr } = await search(["jittre"]);
  expect(json).toMatchObject([{ id: "retry", heading: "Backoff" }]);
  expect(stderr).toBe('No page has "jittre"; searching for "jitter".\n');
});

test("archived pages stay out unless asked for", async () => {
  expect(await ids(["zeppelin"])).toEqual([]);
  expect(await ids(["zeppelin", "--include-archive"])).toEqual(["old"]);
});

describe("a word with a dash", () => {
  test.each(["-jitter", "-Cache", "-Vim", "-h1", '-"failed calls"'])("%s rules pages out", async (word) => {
    expect(await ids([word, "policy", "--limit", "5"])).toEqual(["queue"]);
  });

  test("leaves the options working wherever they stand", async () => {
    for (const args of [
      ["-C", repo.dir, "--json", "search", "policy", "-Cache"],
      ["search", "-Cache", "-C", repo.dir, "--json", "--", "policy"],
    ]) {
      expect((await cli(repo.path(".."), args)).json).toMatchObject([{ id: "queue" }]);
    }
    expect((await cli(repo.dir, ["search", "-h"])).stdout).toContain("Usage:");
  });

  test("narrows a filter, and is sought when it stands alone", async () => {
    expect(await ids(["--topic", "network", "-jitter"])).toEqual(["queue"]);
    expect(await ids(["-jitter"])).toEqual(["retry"]);
  });

  test.each([["--topc"], ["--topic"], ["--limit", "-1"]])("does not excuse %s", async (...args) => {
    expect((await search(["policy", "-jitter", ...args])).code).toBe(2);
  });
});

describe("--topic", () => {
  test.each([
    ["Frontend", ["camel"]],
    ["backend", ["queue", "retry"]],
    ["Loose ends", ["loose"]],
    ["unused", []],
  ])("%s gives %j", async (topic, expected) => {
    expect(await ids(["--topic", topic])).toEqual(expected);
  });

  test("suggests a near name for one that is unknown", async () => {
    const { code, json } = await search(["--topic", "netwrk"]);
    expect(code).toBe(1);
    expect(json.error).toMatchObject({ code: "topic-not-found", hint: "Did you mean network?" });
  });
});

test.each([
  ["src/net", ".", ["queue", "retry"]],
  ["./src/net/", ".", ["queue", "retry"]],
  ["src\\net\\retry.ts", ".", ["retry"]],
  [repo.path("src/net/retry.ts"), "almanac", ["retry"]],
  ["../network.ts", "src/net", ["loose"]],
  [".", "src/net", ["queue", "retry"]],
  ["src/net/retry.ts", "src", ["retry"]],
  ["retry.ts", ".", ["retry"]],
  ["retry.ts:12", ".", ["retry"]],
  ["net/retry.ts", ".", ["retry"]],
  ["src/gone.ts", ".", ["queue"]],
  ["etry.ts", ".", []],
])("--mentions takes a path as people type it (%#)", async (path, from, expected) => {
  expect(await ids(["--mentions", path], repo.path(from))).toEqual(expected);
});
