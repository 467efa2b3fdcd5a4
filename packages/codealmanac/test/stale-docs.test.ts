import { readFileSync, rmSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { cli } from "../../../test-support/cli.js";
import { createFolder } from "../../../test-support/repo.js";

const CODE = "src/net/retry.ts";
const SOURCE = "export const MAX_ATTEMPTS = 5;\nexport function sendWithRetry() {}\n";
const RENAMED = { [CODE]: SOURCE.replace("sendWithRetry", "deliver") };
const GUIDE = "# Guide\n\nEvery job goes through `sendWithRetry`.\n";
const ON_GITHUB = "https://github.com/acme/shop/blob";

/** A repository that has no wiki of ours. Each commit is a day later than the last. */
function start(files) {
  const repo = createFolder();
  repo.git("init", "-q", "-b", "main");
  repo.git("remote", "add", "origin", "git@github.com:Acme/shop.git");
  let day = 10;
  function commit(more = {}) {
    repo.write(more);
    repo.git("add", "-A");
    repo.git("commit", "-qm", "Change", `--date=2024-03-${day++}T12:00:00Z`);
  }
  commit({ [CODE]: SOURCE, "src/main.ts": "start();\n", ...files });
  async function read(args, wiki = "docs") {
    const result = await cli(repo.dir, [...args, "--json", ...(wiki ? ["--wiki", wiki] : [])]);
    expect(result.code, result.stderr).toBe(0);
    return result.json;
  }
  const flags = async (wiki, ...more) =>
    (await read(["stale", ...more], wiki)).flatMap(({ id, reasons }) =>
      reasons.map(({ level, target, identifiers }) => `${id} ${level} ${identifiers?.[0] ?? target}`),
    );
  const mentioning = async (path, wiki) =>
    (await read(["search", "--mentions", path], wiki)).map(({ id }) => id);
  return { ...repo, commit, read, flags, mentioning };
}

describe("stale on a folder of docs", () => {
  test("the indented text of an admonition is prose", async () => {
    const guide = "# Guide\n\n!!! note\n\n    Every job goes through `sendWithRetry`.\n";
    const repo = start({ "mkdocs.yml": "site_name: Shop\n", "docs/guide.md": guide });
    repo.commit(RENAMED);
    expect(await repo.flags("docs")).toEqual(["guide broken sendWithRetry"]);
  });

  test("its advice keeps to the folder", async () => {
    const repo = start({ "docs/guide.md": GUIDE });
    repo.commit(RENAMED);
    const { stdout } = await cli(repo.dir, ["stale", "--wiki", "docs"]);
    expect(stdout).toMatch(/`codealmanac --wiki docs garden`.*`codealmanac --wiki docs verify PAGE`/);
  });

  test("each wiki has verdicts of its own, and the work tree is left as it was", async () => {
    const repo = start({ "docs/guide.md": GUIDE, "openwiki/quickstart.md": GUIDE });
    repo.commit({ ...RENAMED, "openwiki/.claims/quickstart.json": "{}" });
    for (const _ of ["worked out", "cached"]) {
      expect(await repo.flags("docs")).toEqual(["guide broken sendWithRetry"]);
      expect(await repo.flags("")).toEqual(["quickstart broken sendWithRetry"]);
      expect(await repo.flags(".")).toEqual([
        "docs/guide broken sendWithRetry",
        "openwiki/quickstart broken sendWithRetry",
      ]);
    }
    expect(repo.git("status", "--porcelain", "--ignored")).toBe("");
  });

  test("a passage keeps its baseline when its page and then its folder are moved", async () => {
    const repo = start({ "GUIDE.md": GUIDE, "doc/index.md": "# Start\n" });
    repo.commit(RENAMED);
    repo.git("mv", "GUIDE.md", "doc/guide.md");
    repo.commit();
    repo.git("mv", "doc", "docs");
    expect(await repo.flags("docs")).toEqual(["guide broken sendWithRetry"]);
    repo.commit();
    expect(await repo.flags("docs")).toEqual(["guide broken sendWithRetry"]);
    expect(await repo.flags(".")).toEqual(["docs/guide broken sendWithRetry"]);
  });

  test("included pages are judged beside the wiki, and a pattern leaves the files around them code", async () => {
    const repo = start({
      ".almanac/config.json": JSON.stringify({ include: ["docs", "src/*/README.md"] }),
      ".almanac/pages/own.md": GUIDE,
      "docs/guide.md": `${GUIDE}\nIt is in \`retry.ts\`.\n`,
      "src/net/README.md": GUIDE,
    });
    repo.commit({ ...RENAMED, "docs/guide.html": GUIDE });
    expect(await repo.flags("")).toEqual(
      ["own", "docs/guide", "src/net/README"].map((id) => `${id} broken sendWithRetry`),
    );
    expect(await repo.mentioning(CODE, "")).toEqual(["docs/guide"]);
    repo.commit({ "src/net/hooks.json": '["sendWithRetry"]' });
    expect(await repo.flags("")).toEqual([]);
  });

  test("a built page or a record among the docs keeps no name alive, but a program does", async () => {
    const repo = start({
      "docs/guide.md": GUIDE,
      "docs/guide.html": GUIDE,
      "docs/.claims/guide.yaml": GUIDE,
      "manual.rst": GUIDE,
    });
    repo.commit(RENAMED);
    expect(await repo.flags("docs")).toEqual(["guide broken sendWithRetry"]);
    repo.commit({ "docs/hooks.py": "def sendWithRetry(): pass\n" });
    expect(await repo.flags("docs")).toEqual([]);
  });

  test("a path in a tutorial or in the label of a link to the web may be another project's", async () => {
    const span = "`src/main.ts`";
    const repo = start({
      "docs/guide.md": `It starts in ${span}.\n`,
      "docs/links.md": "Read [`main.ts` explained](https://example.com/post).\n",
      "docs/own.md": `See [${span}](${ON_GITHUB}/main/src/main.ts).\n`,
      "docs/tutorials/first-app.md": `Put this in your ${span}.\n`,
      "docs/tutorials/linked.md": "Copy [ours](../../src/main.ts).\n",
    });
    repo.git("rm", "-q", "src/main.ts");
    repo.commit();
    expect(await repo.flags("docs")).toEqual(
      ["guide", "own", "tutorials/linked"].map((id) => `${id} broken src/main.ts`),
    );
  });

  test.each([".yarn/plugins/version.cjs", "third-party/lib.js", ".pnp.cjs"])(
    "a name that only %s held was never this project's",
    async (path) => {
      const repo = start({
        "docs/guide.md": `${GUIDE}\nReact had \`createClass\`.\n`,
        [path]: "createClass();\n",
      });
      repo.git("rm", "-q", path);
      repo.commit(RENAMED);
      expect(await repo.flags("docs")).toEqual(["guide broken sendWithRetry"]);
    },
  );

  test("pages that tell of the past are left out, and can still be verified", async () => {
    const past = [
      "CHANGELOG",
      "about/release-notes",
      "blog/hello",
      "releases/v1.2",
      "HISTORY",
      "migrating-to-hooks",
      "migrating-sdk-2",
      "upgrade-v3",
    ];
    const present = ["a/history", "releases/process", "changes-api", "migrating-data"];
    const repo = start({
      ...Object.fromEntries([...past, ...present].map((id) => [`docs/${id}.md`, GUIDE])),
      "docs/v2.md": GUIDE.replace("Guide", "What's new in 2.0"),
    });
    repo.commit(RENAMED);
    expect((await repo.read(["stale"])).map(({ id }) => id)).toEqual([
      "a/history",
      "changes-api",
      "migrating-data",
      "releases/process",
    ]);
    await repo.read(["verify", "CHANGELOG"]);
    expect(readFileSync(repo.path("docs/CHANGELOG.md"), "utf8")).toContain("verified:");
  });

  test("names of samples, brands, scripts and test data are no alarm, and those of commands are", async () => {
    const repo = start({
      "src/old.ts": 'run(VsCode, author_email, "shop-help", "--dry-run");\n',
      "src/old.test.ts": 'parse("format:YYYY-MM");\n',
      "bin/shop-help": "echo help\n",
      "docs/guide.md": [
        "# Logging in VsCode",
        "```py\nsetup(author_email='')\n```",
        "Run `shop-help`, or write `format:YYYY-MM`.",
        "```\n$ shop --dry-run\n```\n",
      ].join("\n\n"),
    });
    repo.commit({ "src/old.ts": "run();\n", "src/old.test.ts": "parse();\n" });
    expect(await repo.flags("docs")).toEqual(["guide suspect dry-run"]);
    expect((await repo.flags("docs", "--leads")).sort()).toEqual([
      "guide lead VsCode",
      "guide lead author_email",
      "guide suspect dry-run",
    ]);
  });
});

describe("the files that docs name", () => {
  const NAMING = {
    address: `See [the code](${ON_GITHUB}/main/src/net/retry.ts#L2).`,
    bare: "Retries are in `retry.ts`.",
    link: "See [the code](../src/net/retry.ts).",
    relative: "Retries are in `../src/net/retry.ts`.",
    root: "Retries are in `src/net/retry.ts:2`.",
    tail: "Retries are in `net/retry.ts`.",
  };
  const NOT_NAMING = {
    example:
      "Make `src/my-plugin.ts` and `config.load`, as [here](../your/app.ts) and ![here](img/yours.png).",
    pinned: `See ${ON_GITHUB}/v1.0/src/net/retry.ts.`,
    theirs: "See https://github.com/other/shop/blob/main/src/net/retry.ts.",
  };
  const pages = Object.fromEntries(
    Object.entries({ ...NAMING, ...NOT_NAMING }).map(([id, text]) => [
      `docs/${id}.md`,
      `# ${id}\n\n${text}\n`,
    ]),
  );
  const ids = Object.keys(NAMING);

  test("lead search, context and show to the page", async () => {
    const repo = start(pages);
    for (const typed of [CODE, "retry.ts", "src/net"]) expect(await repo.mentioning(typed)).toEqual(ids);
    expect(await repo.mentioning("src/main.ts")).toEqual([]);
    expect(await repo.mentioning(CODE, ".")).toEqual(ids.map((id) => `docs/${id}`));
    const { sections } = await repo.read(["context", "--file", CODE]);
    expect(sections.map(({ id }) => id).sort()).toEqual(ids);
    for (const id of ["address", "bare"]) expect((await repo.read(["show", id])).files).toEqual([CODE]);
    expect((await repo.read(["show", "pinned"])).files).toEqual([]);
  });

  test("a bare name means nothing once two files have it, though no page has changed", async () => {
    const repo = start(pages);
    expect(await repo.mentioning(CODE)).toContain("bare");
    repo.write({ "tools/retry.ts": "other();\n" });
    expect(await repo.mentioning(CODE)).toEqual(ids.filter((id) => id !== "bare"));
  });

  test.each(["docs", "."])(
    "break their passages when they go, and examples never do: --wiki %s",
    async (wiki) => {
      const repo = start(pages);
      expect(await repo.flags(wiki)).toEqual([]);
      const named = ids.map((id) => (wiki === "." ? `docs/${id}` : id));
      const broken = named.map((id) => `${id} broken ${CODE}`);
      rmSync(repo.path(CODE));
      expect(await repo.flags(wiki)).toEqual(broken);
      repo.commit();
      expect(await repo.flags(wiki)).toEqual(broken);
      expect((await repo.read(["review", "--base", "HEAD~"], wiki)).stale.map(({ id }) => id)).toEqual(named);
    },
  );

  test("a bare name is still right when its file has moved", async () => {
    const repo = start(pages);
    repo.git("mv", CODE, "src/retry.ts");
    repo.commit();
    expect((await repo.read(["stale"])).map(({ id }) => id)).toEqual(ids.filter((id) => id !== "bare"));
  });

  test("an address follows the remote's default branch", async () => {
    const repo = start({ ...pages, "docs/next.md": `# Next\n\n<${ON_GITHUB}/dev/next/${CODE}>\n` });
    repo.git("symbolic-ref", "refs/remotes/origin/HEAD", "refs/remotes/origin/dev/next");
    const found = await repo.mentioning(CODE);
    expect(found).toContain("next");
    expect(found).not.toContain("address");
  });

  test("a changed value is found in a file that is named in passing", async () => {
    const repo = start({ "docs/guide.md": "# Guide\n\nIn `retry.ts`, `MAX_ATTEMPTS` is 5.\n" });
    repo.commit({ [CODE]: SOURCE.replace("5", "3") });
    expect(await repo.flags("docs")).toEqual(["guide suspect MAX_ATTEMPTS"]);
  });
});

test("pages that are passed over are not told as sound", async () => {
  const past = ["CHANGELOG", "whats-new-in-2.0", "release-notes/may"];
  const repo = start(
    Object.fromEntries([...past, "changelog-generator"].map((id) => [`docs/${id}.md`, GUIDE])),
  );
  repo.commit(RENAMED);
  const warnings = async (...names) => (await cli(repo.dir, ["stale", "--wiki", "docs", ...names])).stderr;
  expect(await repo.flags("docs")).toEqual(["changelog-generator broken sendWithRetry"]);
  expect(await warnings()).toContain("3 pages, such as CHANGELOG, were not checked");
  expect(await warnings("may")).toContain("release-notes/may was not checked");
  expect(await warnings("changelog-generator")).not.toContain("not checked");
  expect((await repo.read(["show", "CHANGELOG"])).notChecked).toContain("tells of the past");
});

test("a gone name whose two words the code still uses throughout is only suspect", async () => {
  const repo = start({
    "src/old.ts": "class SyntaxTree {}\nclass TokenSink {}\n",
    "src/cited.ts": "class LineIndex {}\n",
    "src/uses.ts": `tokenSinkOf();\n${"viewSyntaxTree(newLineIndex());\n".repeat(20)}`,
    "docs/a.md": "# A\n\nA `SyntaxTree` is built.\n",
    "docs/b.md": "# B\n\nA `TokenSink` is filled.\n",
    "docs/c.md": "# C\n\nA `LineIndex` is [kept](../src/cited.ts).\n",
  });
  repo.commit({ "src/old.ts": "start();\n", "src/cited.ts": "start();\n" });
  expect(await repo.flags("docs")).toEqual([
    "b broken TokenSink",
    "c broken LineIndex",
    "a suspect SyntaxTree",
  ]);
});
