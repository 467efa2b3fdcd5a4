// The verbatim harness through the whole pipeline, since what it writes must pass the check and `health`.
import { renameSync, rmSync } from "node:fs";
import { splitFrontmatter } from "@codealmanac/wiki-format/markdown";
import { describe, expect, test } from "vitest";
import { parse } from "yaml";
import { createFolder, createRepo } from "../../../test-support/repo.js";
import { createTestApp, PAGES } from "../../../test-support/wiki.js";
import { createVerbatimHarness } from "../src/index.js";

function vault(files) {
  const repo = createRepo({ "README.md": "A project.\n", ...files });
  const app = createTestApp(createVerbatimHarness());
  async function ingest(input = "v") {
    const run = await app.workflows.ingest.run({
      cwd: repo.dir,
      inputs: [input],
      harness: "verbatim",
      allowDirty: true,
    });
    const { findings } = await app.wiki.health({ cwd: repo.dir });
    expect([run.status, findings.filter(({ severity }) => severity === "error")]).toEqual(["done", []]);
    return {
      said: (code) => run.warnings.flatMap((each) => (each.code === code ? each.message : [])).join("\n"),
      changes: run.changes.flatMap(({ kind, path }) =>
        path.startsWith(PAGES) ? `${kind} ${path.slice(PAGES.length + 1)}` : [],
      ),
    };
  }
  function page(id) {
    const { yaml, body } = splitFrontmatter(repo.read(`${PAGES}/${id}.md`));
    return { fields: parse(yaml), body: body.trim() };
  }
  return { ...repo, ingest, page };
}

/** Files `v/home.md` with each pair's first text as a paragraph, and expects the second on its page. */
async function expectLinks(files, pairs) {
  const wiki = vault({ ...files, "v/home.md": pairs.map(([written]) => written).join("\n\n") });
  const run = await wiki.ingest();
  expect(wiki.page("home").body.split("\n\n")).toEqual(pairs.map(([written, filed = written]) => filed));
  return { ...run, ...wiki };
}

describe("links", () => {
  test("each is judged by itself, and a warning names those that are dropped", async () => {
    const notes = ["plain", "C", "C++", "C#", "a/twin", "b/twin", "a/deep/far", "b/far"];
    const { said, page } = await expectLinks(
      Object.fromEntries(notes.map((name) => [`v/${name}.md`, `# ${name}\n\n## Use`])),
      [
        ["[[plain]], [p](plain.md), [[C]] and [[C++]]"],
        [
          "[[C#]] [[C##Use|sharp]] [s](C%23.md) [p](C++.md)",
          "[[c-sharp|C#]] [[c-sharp#Use|sharp]] [s](c-sharp.md) [p](c++.md)",
        ],
        ["[[far]] [[b/twin]]", "[[b-far|far]] [[b-twin|b/twin]]"],
        ["a | b\n-|-\n[[C#]] | x", "a | b\n-|-\n[[c-sharp\\|C#]] | x"],
        [
          "[[twin]] [[F#]] [g](gone.md) [@who] [[plain]]",
          "\\[\\[twin]] \\[\\[F#]] [g]\\(gone.md) \\[@who] [[plain]]",
        ],
      ],
    );
    expect(said("link-dropped")).toMatch(
      /^[^\n]*home\.md: .*: \[\[twin\]\], \[\[F#\]\], gone\.md, \[@who\]$/,
    );
    expect(["c", "c++"].map((id) => page(id).fields.title)).toEqual(["C", "C++"]);
  });

  test("formulae and shell tests keep their bytes", async () => {
    const texts = [
      "$A[i](x) = [[a]]$ and $[@k]$",
      "$$\nM = [[a, b], [c, d]] \\cdot f[n](t)\n$$",
      'Test [[ -n "$X" ]] first.',
    ];
    const { said } = await expectLinks(
      {},
      texts.map((text) => [text]),
    );
    expect(said("link-dropped")).toBe("");
  });

  test("a vault's embeds, aliases and blocks are kept, or named", async () => {
    const files = {
      "v/Retry Policy.md":
        "---\naliases: [Backoff]\n# Who to ask.\nowner: ops\n---\n# Retry\n\nFive times. ^five\n",
      "v/att/flow 1.png": Buffer.from([0x89, 0, 0, 1]),
      "v/att/data.bin": Buffer.from([0, 1, 2]),
      "v/.obsidian/app.json": "{}",
      "other/flow 1.png": "",
    };
    const picture = "(../../v/att/flow%201.png)";
    const { said, page, read } = await expectLinks(files, [
      ["![[flow 1.png]] ![[att/Flow 1.png|300]]", `![flow 1.png]${picture} ![att/Flow 1.png|300]${picture}`],
      ["![](flow%201.png)", `![]${picture}`],
      ["[[Backoff]] [[backoff#Retry|b]]", "[[retry-policy|Backoff]] [[retry-policy#Retry|b]]"],
      ["![[Retry Policy]] ![[Retry Policy#Retry]] [[Retry Policy#^five]]"],
      ["![[data.bin]] [[data.bin]]", "[data.bin](../../v/att/data.bin) [[v/att/data.bin|data.bin]]"],
      ["[[Retry Policy#^six]] ![[gone.png]]", "[[Retry Policy|Retry Policy#^six]] !\\[\\[gone.png]]"],
    ]);
    expect(said("embed-linked")).toMatch(
      /: !\[\[Retry Policy\]\], !\[\[Retry Policy#Retry\]\], !\[\[data\.bin\]\]$/,
    );
    expect(said("anchor-dropped")).toMatch(/: \[\[Retry Policy#\^six\]\]$/);
    expect(said("link-dropped")).toMatch(/: \[\[gone\.png\]\]$/);
    expect(page("retry-policy").fields.aliases).toEqual(["Backoff"]);
    expect(read(`${PAGES}/retry-policy.md`)).toContain("# Who to ask.\nowner: ops\n");
  });

  test("wikilinks in frontmatter are judged one by one too", async () => {
    const yaml = [
      `related: ["[[C#]]", "[[Gone]]", '[[b#How]]', "[[b]]"]`,
      "up: [[C#]]",
      "down: [[Lost]]",
      "same: [[b]]",
      "matrix: [[linux, x64]]",
      'contact: "[@ann] [a](b)"',
    ];
    const wiki = vault({ "v/a.md": `---\n${yaml.join("\n")}\n---\nText`, "v/b.md": "B", "v/C#.md": "C" });
    const { said } = await wiki.ingest();
    expect(wiki.page("a").fields).toMatchObject({
      related: ["[[c-sharp|C#]]", "\\[\\[Gone]]", "[[b|b#How]]", "[[b]]"],
      up: "[[c-sharp|C#]]",
      down: "\\[\\[Lost]]",
      same: [["b"]],
      matrix: [["linux", "x64"]],
      contact: "[@ann] [a](b)",
    });
    expect(said("link-dropped")).toMatch(/: \[\[Gone\]\], \[\[Lost\]\]$/);
  });

  test("a link to a missing heading lands without its anchor", async () => {
    const { said } = await expectLinks({ "v/b.md": '# B\n\n## Why { #reason }\n\n<a id="old"></a>' }, [
      ["## Installing"],
      [
        "[a](#installing) [b](b.md#reason) [c](b.md#old) [[b#B]] [d](../README.md#any)",
        "[a](#installing) [b](b.md#reason) [c](b.md#old) [[b#B]] [d](../../README.md#any)",
      ],
      ["[a](#set-up) [b](b.md#how) [[b#How|how]]", "[a]\\(#set-up) [b](b.md) [[b|how]]"],
    ]);
    expect(said("anchor-dropped")).toMatch(/: #set-up, b\.md#how, \[\[b#How\]\]$/);
  });

  test("a note that drops a heading lands, and the links to it lose their anchor", async () => {
    const text = "\n\nThe text of this note stays as it is.\n";
    const wiki = vault({ "v/a.md": "[x](b.md#old) [y](b.md#b)", "v/b.md": `# B\n\n## Old${text}` });
    await wiki.ingest();
    wiki.write({ "v/b.md": `# B\n\n## New${text}` });
    expect((await wiki.ingest()).said("anchor-dropped")).toMatch(/a\.md: .*b\.md#old$/);
    expect(wiki.page("a").body).toBe("[x](b.md) [y](b.md#b)");
  });

  test("no page's warning is lost among many", async () => {
    const numbers = [...Array(110).keys()];
    const { said } = await vault(
      Object.fromEntries(numbers.map((n) => [`v/n${n}.md`, `[[gone ${n}]]`])),
    ).ingest();
    expect(numbers.filter((n) => !said("link-dropped").includes(`[[gone ${n}]]`))).toEqual([]);
  });
});

describe("a note under a new name", () => {
  const TEXT =
    "# Retries\n\nWebhooks are retried five times, because receivers restart slowly after a deploy.\n";

  test.each([
    ["v/backoff.md", TEXT],
    ["v/backoff.md", TEXT.replace("Retries", "Backoff").replace("five", "six")],
    [
      "v/deep/retries.md",
      `${TEXT}\nThe limit is a setting, which only the operators may change, and they seldom do.\n`,
    ],
  ])("updates its page as %s", async (path, text) => {
    const wiki = vault({ "v/retries.md": TEXT });
    await wiki.ingest();
    rmSync(wiki.path("v/retries.md"));
    wiki.write({ [path]: text, "v/z.md": `[r](${path.slice(2)})` });
    wiki.git("add", "v");
    const { changes, said } = await wiki.ingest();
    expect(changes).toEqual(["modified retries.md", "added z.md"]);
    expect(said("source-moved")).toContain(`v/retries.md is now ${path}`);
    expect(wiki.page("retries")).toMatchObject({ body: text.trim(), fields: { sources: [{ path }] } });
    expect(wiki.page("z").body).toBe("[r](retries.md)");
  });

  test("is followed by the pages that list it", async () => {
    const wiki = vault({ "v/a.md": TEXT, "v/index.md": "[a](a.md)" });
    await wiki.ingest();
    wiki.git("mv", "v/a.md", "v/b.md");
    await wiki.ingest();
    expect(wiki.page("index")).toMatchObject({
      body: "[a](a.md)",
      fields: { sources: [{ path: "v/index.md" }, { path: "v/b.md" }] },
    });
  });

  test("keeps the edits of its page, if its text is the same", async () => {
    const wiki = vault({ "v/a.md": TEXT });
    await wiki.ingest();
    wiki.write({ [`${PAGES}/a.md`]: `${wiki.read(`${PAGES}/a.md`)}\nMine.\n` });
    wiki.git("mv", "v/a.md", "v/b.md");
    await wiki.ingest();
    expect(wiki.page("a")).toMatchObject({
      body: `${TEXT}\nMine.`,
      fields: { sources: [{ path: "v/b.md" }] },
    });
  });

  test.each(["in", "outside"])("is told from a copy, %s the repository", async (where) => {
    const wiki = vault({});
    const notes = where === "in" ? wiki : createFolder();
    notes.write({ "v/a.md": TEXT });
    await wiki.ingest(notes.path("v"));
    renameSync(notes.path("v/a.md"), notes.path("v/b.md"));
    expect((await wiki.ingest(notes.path("v"))).changes).toEqual(["modified a.md"]);
    notes.write({ "v/c.md": TEXT });
    expect((await wiki.ingest(notes.path("v"))).changes).toEqual(["added c.md"]);
  });

  test("is told from another record of the same day", async () => {
    const record = (decision) =>
      `# Record\n\nDate: 2025-01-01\n\n## Status\n\nAccepted\n\n## Context\n\n${decision}\n`;
    const wiki = vault({});
    wiki.write({ "v/1.md": record("We chose Postgres.") });
    await wiki.ingest();
    rmSync(wiki.path("v/1.md"));
    wiki.write({ "v/2.md": record("We bundle fonts.") });
    expect((await wiki.ingest()).changes).toEqual(["added 2.md"]);
  });

  test("is told from another note of the same template", async () => {
    const record = (decision) =>
      `# Record\n\n${TEXT}\nDescribe here what becomes easier or harder.\n\n${decision}\n`;
    const wiki = vault({});
    wiki.write({ "v/1.md": record("We chose Postgres."), "v/2.md": record("Logs go to a file.") });
    await wiki.ingest();
    rmSync(wiki.path("v/2.md"));
    wiki.write({ "v/3.md": record("Fonts are bundled.") });
    expect((await wiki.ingest()).changes).toEqual(["added 3.md"]);
  });
});

test("a wikilink in another page's frontmatter loses the anchor of a heading that is dropped", async () => {
  const wiki = vault({
    "v/home.md": '---\nup: "[[queue#Limits]]"\n---\nHome.\n',
    "v/queue.md": "## Limits\n\nTen.\n",
  });
  await wiki.ingest();
  wiki.write({ "v/queue.md": "Ten.\n" });
  expect((await wiki.ingest()).said("anchor-dropped")).toContain("[[queue#Limits]]");
  expect(wiki.page("home").fields.up).toBe("[[queue]]");
});

test("an alias is no link, an unquoted link keeps its colon, and [[toc]] stays", async () => {
  const wiki = vault({
    "v/a.md": '---\nalias: "[[Old name]]"\nup: [[ADR: cache]]\n---\n[[toc]]\n\nText\n',
  });
  const { said } = await wiki.ingest();
  expect(wiki.page("a").fields).toMatchObject({ alias: "[[Old name]]", up: "[[ADR: cache]]" });
  expect(wiki.page("a").body).toMatch(/^\[\[toc\]\]$/m);
  expect(said("link-dropped")).toBe("");
});

test("two files whose paths give the same id keep their own pages, in whatever runs they come", async () => {
  const [first, second] = ["v/d835/index.md", "v/d956/index.md"];
  const repo = createRepo({ [first]: "# First\n\nOne.\n", [second]: "# Second\n\nTwo.\n" });
  const app = createTestApp(createVerbatimHarness());
  async function ingest(...inputs) {
    const run = await app.workflows.ingest.run({ cwd: repo.dir, inputs, harness: "verbatim" });
    return run.changes.filter(({ path }) => path.startsWith(PAGES));
  }
  const [ofSecond] = await ingest(second);
  const [ofFirst] = await ingest(first);
  expect([ofFirst.kind, ofFirst.path === ofSecond.path]).toEqual([ofSecond.kind, false]);
  repo.commit({ [first]: "# First\n\nOne. More.\n", [second]: "# Second\n\nTwo. More.\n" });
  expect(await ingest(first, second)).toHaveLength(2);
  expect(repo.read(ofFirst.path)).toContain("One. More.");
  expect(repo.read(ofSecond.path)).toContain("Two. More.");
});
