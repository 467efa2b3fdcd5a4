import { existsSync, readdirSync, symlinkSync } from "node:fs";
import { exportBundle } from "@codealmanac/viewer";
import { readFrontmatter } from "@codealmanac/wiki-format";
import { splitFrontmatter } from "@codealmanac/wiki-format/markdown";
import { conformanceFaults } from "@codealmanac/wiki-format/okf";
import { expect, test } from "vitest";
import { cli } from "../../../test-support/cli.js";
import { createFolder, createRepo } from "../../../test-support/repo.js";
import { createProject, failure, PAGES, page } from "../../../test-support/wiki.js";
import { githubToken } from "../../secrets/test/made-up.js";
import { createApp } from "../src/index.js";

const RETRIES = `---
Title: "Retries: why five"
summary: Receivers restart slowly.
topics: webhooks, Délais
verified: 2024-03-02
priority: 1.10 # Set by hand.
files: [src/]
sources:
  - { id: code, type: file, path: src/retry.ts, note: The loop. }
  - { id: route, type: file, path: "app/[id]/a b (1).ts#L1-L2" }
  - { id: rfc, type: web, url: "https://example.com/a?b=c", title: "The [RFC]" }
  - { id: fix, type: commit, commit: 0123456 }
  - { id: pr, type: pr, number: 12 }
  - { id: issue, type: issue, url: "https://example.com/7" }
  - { id: talk, type: conversation, session_id: abc }
  - { id: other, type: wiki, page: billing }
  - { id: said, type: manual, note: Said at lunch. }
---

# Retries

Five times [@code; @rfc] [@said], as [[billing#due-dates|billing]] and [[old]] say.[^aside]

See [[src/retry.ts]], [[Makefile]], [the loop](../../../src/retry.ts#L1), [it][ref] and [[unwritten]].

| A | B |
|---|---|
| [[billing\\|the bill]] | \`[[billing]] [@code]\` |

[ref]: ../billing
[^aside]: Or so.
`;

const createWiki = () =>
  createProject({
    Makefile: "all:\n",
    ".almanac/topics.yaml": "topics:\n  - { slug: webhooks, title: Hooks, parents: [systems] }\n",
    [`${PAGES}/billing.md`]: "# Billing\r\n\r\n## Due dates\r\n\r\nSee [[retries]].\r\n",
    [`${PAGES}/net/retries.md`]: RETRIES,
    [`${PAGES}/old.md`]: page("Old", "Gone.", "archived_at: 2024-01-01\nsuperseded_by: billing\n"),
    [`${PAGES}/older.md`]: page("Older", "Gone.", "status: archived\nnote: `unquoted`\n"),
  });
const exported = (repo, dir = "bundle") => exportBundle(createApp(), { cwd: repo.dir, dir });
const filesIn = (repo) =>
  readdirSync(repo.path("bundle"), { recursive: true, encoding: "utf8" }).filter((path) =>
    /\.(?:md|yaml)$/.test(path),
  );

/** All that `show` and `topics` say, but for where a page lies and how its body spells links and citations. */
async function contentsOf(cwd, wiki = undefined) {
  const app = createApp({ wiki });
  const pages = [];
  for (const { id } of (await app.wiki.atlas({ cwd })).pages) {
    const { title, summary, topics, files, sources, links, backlinks, archived, supersededBy } =
      await app.wiki.show({ cwd, page: id });
    const references = { files: files.toSorted(), sources, links, backlinks };
    pages.push({ id, title, summary, topics, archived, supersededBy, ...references });
  }
  return { pages, topics: await app.topics.list({ cwd }) };
}

test("a bundle conforms, and reads as the wiki does", async () => {
  const repo = createWiki();
  const { json } = await cli(repo.dir, ["export", "bundle", "--format", "okf", "--json"]);
  expect(json).toMatchObject({ pages: 4, files: 0, warnings: [{ code: "export-changed" }] });
  for (const path of filesIn(repo).filter((each) => each.endsWith(".md"))) {
    const text = repo.read(`bundle/${path}`);
    const { problems } = readFrontmatter(splitFrontmatter(text).yaml ?? "");
    expect([path, ...problems, ...conformanceFaults(path, text)]).toEqual([path]);
  }
  expect(await contentsOf(repo.dir, "bundle")).toEqual(await contentsOf(repo.dir));

  const text = repo.read("bundle/net/retries.md");
  expect(text).toContain("verified:\n  - by: process:codealmanac\n    at: 2024-03-02T23:59:59Z\n");
  expect(text).toContain("priority: 1.10 # Set by hand.\n");
  expect(splitFrontmatter(text).body).toBe(`
# Retries

Five times [^code][^rfc] [^said], as [billing](../billing.md#due-dates) and [Old](../old.md) say.[^aside]

See [src/retry.ts](repo://src/retry.ts), [Makefile](repo://Makefile), [the loop](repo://src/retry.ts#L1), [it][ref] and [unwritten](unwritten.md).

| A | B |
|---|---|
| [the bill](../billing.md) | \`[[billing]] [@code]\` |

[ref]: ../billing.md
[^aside]: Or so.

[^code]: src/retry.ts
[^rfc]: The \\[RFC\\]
[^said]: Said at lunch.
`);
  expect(repo.read("bundle/older.md")).toContain("status: deprecated\n");
  expect(repo.read("bundle/net/index.md")).toBe(
    "# Pages\n\n* [Retries: why five](retries.md) - Receivers restart slowly.\n",
  );

  await exportBundle(createApp({ wiki: "bundle" }), { cwd: repo.dir, dir: "again" });
  for (const path of filesIn(repo)) expect(repo.read(`again/${path}`)).toBe(repo.read(`bundle/${path}`));
});

test("a folder's README keeps its id", async () => {
  const repo = createRepo({
    "almanac/README.md": page("Start", "See [the editor](editor)."),
    "almanac/topics.yaml": "topics: []\n",
    "almanac/editor/README.md": page("Editor", "See [undo](undo)."),
    "almanac/editor/undo.md": page("Undo", "Back to [the editor](../editor)."),
  });
  await exported(repo);
  expect(await contentsOf(repo.dir, "bundle")).toEqual(await contentsOf(repo.dir));
});

test("a page with a reserved name gets another, and its links follow", async () => {
  const repo = createProject({
    [`${PAGES}/log.md`]: page("Log"),
    [`${PAGES}/log-page.md`]: page("A", "[[log]]"),
  });
  expect((await exported(repo)).warnings).toMatchObject([{ code: "export-changed" }]);
  expect(repo.read("bundle/log-page.md")).toContain("[Log](log-page-2.md)");
  expect(repo.read("bundle/log-page-2.md")).toContain("title: Log\n");
});

test("no secret of a page, its name or the topics is exported", async () => {
  const token = githubToken();
  const repo = createProject({
    [`${PAGES}/${token}.md`]: "Named badly.\n",
    [`${PAGES}/keys.md`]: page(
      "Keys",
      `Use ${token}, as [[${token}]] says.`,
      `summary: It is ${token}\nkey: ${token}\n`,
    ),
    ".almanac/topics.yaml": `topics:\n  - slug: a\n    description: Use ${token}\n`,
  });
  const result = await exported(repo);
  const all = [
    JSON.stringify(result),
    ...filesIn(repo).flatMap((path) => [path, repo.read(`bundle/${path}`)]),
  ];
  expect(all.join().toLowerCase()).not.toContain(token.slice(4).toLowerCase());
  expect(result.warnings.filter(({ code }) => code === "secret-redacted")).toHaveLength(3);
  expect(await createApp({ wiki: "bundle" }).wiki.list({ cwd: repo.dir })).toHaveLength(3);
});

test("an export replaces only what an earlier one wrote", async () => {
  const repo = createWiki();
  for (const dir of ["src", "Makefile", ".almanac/out"])
    expect(await failure(exported(repo, dir))).toMatchObject({ code: "export-refused" });
  await exported(repo);
  repo.git("rm", "-q", `${PAGES}/older.md`);
  repo.write({
    "bundle/mine.md": "Mine.\n",
    "bundle/.codealmanac-export": `${repo.read("bundle/.codealmanac-export")}../note.md\n`,
  });
  await exported(repo);
  expect(["bundle/older.md", "bundle/mine.md", "note.md"].map((path) => existsSync(repo.path(path)))).toEqual(
    [false, true, true],
  );

  repo.write({ [`${PAGES}/mine.md`]: page("Mine") });
  expect((await failure(exported(repo))).message).toContain("holds mine.md, which no export wrote");
  symlinkSync(createFolder().dir, repo.path("bundle/away"));
  repo.write({ [`${PAGES}/away/a.md`]: page("A") });
  expect((await failure(exported(repo))).message).toContain("leads out of it");
  expect(repo.read("bundle/mine.md")).toBe("Mine.\n");
});

test("notes, a second page with one id and topics that are no text are left out, with warnings", async () => {
  const repo = createProject({
    ".almanac/config.json": JSON.stringify({ include: ["docs"] }),
    ".almanac/topics.yaml": Buffer.from([0, 1, 2, 0, 0, 0, 3]),
    [`${PAGES}/unchecked-notes/a.md`]: page("A rumour"),
    [`${PAGES}/docs/a.md`]: page("Ours"),
    "docs/a.md": "# Theirs\n",
  });
  expect((await exported(repo)).warnings.map(({ message }) => message)).toEqual([
    "docs/a.md is left out, since another page has its id",
    `${PAGES}/unchecked-notes/a.md is left out, since it is a note that nobody has checked`,
    ".almanac/topics.yaml is left out, since it is not text",
  ]);
  expect(filesIn(repo).filter((path) => /notes|topics/.test(path))).toEqual([]);
});

test("a retired page is deprecated, whichever page says so", async () => {
  const repo = createProject({
    [`${PAGES}/a.md`]: page("A", "Now.", "supersedes: b\n"),
    [`${PAGES}/b.md`]: page("B"),
    [`${PAGES}/c.md`]: page("C", "Then.", "status: superseded by a\n"),
    [`${PAGES}/d.md`]: page("D", "Never.", "status: rejected\n"),
  });
  await exported(repo);
  const fieldsOf = (id) => readFrontmatter(splitFrontmatter(repo.read(`bundle/${id}.md`)).yaml ?? "").data;
  expect(fieldsOf("a").status).toBeUndefined();
  expect(["b", "c", "d"].map(fieldsOf)).toMatchObject([
    { status: "deprecated", superseded_by: "a" },
    { status: "deprecated", former_status: "superseded by a", superseded_by: "a" },
    { status: "deprecated", former_status: "rejected" },
  ]);
  expect((await createApp({ wiki: "bundle" }).wiki.show({ cwd: repo.dir, page: "c" })).retired).toMatchObject(
    {
      status: "superseded",
      by: ["a"],
    },
  );
});

test("an included folder takes no bundle, and its MDX is exported as Markdown", async () => {
  const repo = createProject({
    ".almanac/config.json": JSON.stringify({ include: ["docs"] }),
    "docs/a.mdx": 'import Tip from "./tip";\n\n# A\n\n<Tip>See [B](b.mdx).</Tip>\n',
    "docs/b.mdx": "# B\n",
  });
  expect((await failure(exported(repo, "docs/kb"))).hint).toContain("outside the project");
  expect(repo.has("docs/kb")).toBe(false);
  expect((await exported(repo)).warnings).toMatchObject([{ message: expect.stringContaining("docs/a.mdx") }]);
  expect(splitFrontmatter(repo.read("bundle/docs/a.md")).body.trimStart()).toBe("# A\n\nSee [B](b.md).\n");
});
