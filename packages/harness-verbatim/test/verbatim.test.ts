import { mkdirSync, readdirSync, renameSync, symlinkSync } from "node:fs";
import { scanMarkdown, splitFrontmatter } from "@codealmanac/wiki-format/markdown";
import { describe, expect, test } from "vitest";
import { parse } from "yaml";
import { createFolder } from "../../../test-support/repo.js";
import createDefault, { createVerbatimHarness } from "../src/index.js";

const PAGES = ".almanac/pages";

function project(files, pagesDir = PAGES) {
  const folder = createFolder(files);
  const ingest = (labels, more = {}) =>
    createVerbatimHarness().run({
      cwd: folder.dir,
      wikiDir: pagesDir.split("/")[0],
      pagesDir,
      workflow: "ingest",
      prompt: "",
      signal: new AbortController().signal,
      sources: labels.map((label) => ({
        label,
        path: label,
        origin: { id: `id-${Buffer.from(label).toString("hex")}`, type: "file", path: label },
      })),
      ...more,
    });
  const page = (id) => {
    const text = folder.read(`${pagesDir}/${id}.md`);
    const { yaml, body } = splitFrontmatter(text);
    return { text, fields: parse(yaml), body: body.replace(/^\n/, "") };
  };
  const edit = (id, from, to) => folder.write({ [`${pagesDir}/${id}.md`]: page(id).text.replace(from, to) });
  return { ...folder, ingest, page, edit };
}

async function filed(text, files = {}) {
  const wiki = project({ "docs/note.md": text, ...files });
  expect(await wiki.ingest(["docs/note.md"])).toMatchObject({ status: "succeeded", costUsd: 0 });
  return wiki.page("note");
}

describe("a page", () => {
  test.each([
    ["We use ~~Redis~~ Postgres for `~~` jobs.", "We use ~~Redis~~ Postgres for ~~ jobs."],
    ["We use <del>Redis</del> for 10<sup>6</sup> jobs.", "We use ~~Redis~~ for 10^6 jobs."],
    ['--8<-- "docs/CONTRIBUTING.md"\n\nWe take small patches.', "We take small patches."],
  ])("keeps the meaning of %j in its summary", async (text, summary) => {
    expect((await filed(`# Queue\n\n${text}\n`)).fields.summary).toBe(summary);
  });

  test("of a conversation is named after what was said first, not after who said it", async () => {
    const wiki = project({ "a.md": "## User\nPlan the queue migration.\n\n## Proposed plan\n# Plan\n" });
    const origin = { id: "c", type: "conversation" };
    await wiki.ingest([], { sources: [{ label: "Codex conversation 1", path: "a.md", origin }] });
    expect(wiki.page("codex-conversation-1").fields.title).toBe("Plan the queue migration.");
  });

  test("keeps pasted colour codes out of its summary", async () => {
    expect((await filed("# Log\n\n\x1b[32mThe build passed.\x1b[0m\n")).fields.summary).toBe(
      "The build passed.",
    );
  });

  test("has the note's text, title, summary, origin and the files that it names", async () => {
    const text =
      "# Retry `policy`\n\nDate: 2024-01-02\n\n## Status\n\nAccepted\n\n## Context\n\nWe retry in src/retry.ts.\n\n" +
      "See `Makefile`, `lib/a b.ts`, `src`, src/gone.ts, SRC/retry.ts, .git/config and https://x.test/lib/c.ts\n";
    const files = { "src/retry.ts": "", Makefile: "", "lib/a b.ts": "", "lib/c.ts": "", ".git/config": "" };
    const { body, fields } = await filed(text, files);
    expect(body).toBe(text);
    expect(fields).toMatchObject({ title: "Retry policy", summary: "We retry in src/retry.ts." });
    expect(fields.sources.map(({ path }) => path)).toEqual([
      "docs/note.md",
      "Makefile",
      "lib/a b.ts",
      "src/retry.ts",
    ]);
  });

  test.each([
    "Date: 2025-01-01\n\n## Status\n\nAccepted\n\nAmends [1. Use a database](0001-db.md)\n\n## Context",
    "## Status\nAccepted by the board after a long debate.\n## Context",
    "* Status: superseded by [ADR-0005](0005.md)\n* Deciders: Ann and Bo\n* Sprint: 12\n\nTechnical Story: https://x.test/issues/2\n\n## Context and Problem Statement",
    "**Status:** Accepted, with one objection  \n**Date:** 2025-01-01\n\n**Supersedes:** the record on queues",
    "Accepted on 2025-01-01\n\nSuperseded by ADR 7, on sharding",
    "| Status | Date |\n|-|-|\n| Accepted | 2025-01-01 |\n\n## Contents\n\n- [Context of the decision](#top)\n\n## Context",
    "![[a diagram of the locks.png|300]]\n\n#database #decision/accepted\n\n$$\na + b + c + d + e + f = g\n$$",
  ])("is not summarised by %j", async (lead) => {
    const { fields } = await filed(`# 2. Use Postgres\n\n${lead}\n\nWe need locks.\n`);
    expect(fields.summary).toBe("We need locks.");
  });

  test.each(["note.txt", "note.md", "note.log"])("of %s is the same for every line ending", async (name) => {
    const texts = [];
    for (const ending of ["\n", "\r\n", "\r"]) {
      const wiki = project({
        [name]: "Refund policy\n\nRefunds are never retried.\n".replaceAll("\n", ending),
      });
      await wiki.ingest([name]);
      texts.push(wiki.page("note").text);
    }
    expect(texts).toEqual([texts[0], texts[0], texts[0]]);
  });

  test("shows TOML frontmatter as text", async () => {
    const { body, fields } = await filed("+++\n# A comment\ndraft = false\n+++\n# Title\n\nText");
    expect(body).toBe("```toml\n# A comment\ndraft = false\n```\n\n# Title\n\nText");
    expect(fields).toMatchObject({ title: "Title", summary: "Text" });
  });

  test("keeps the note's frontmatter, without obeying it", async () => {
    const { text, fields } = await filed(
      "---\ntitle: 1.10\nstatus: accepted\nadr: 0012\nempty:\nlocked: true\nfiles: [gone.ts]\nsources: a book\nverbatim: x\ntopics: {a: b}\n---\nText\n",
    );
    expect(text).toContain("adr: 0012\n");
    expect(fields).toMatchObject({ title: "1.10", status: "accepted", sources: [{ path: "docs/note.md" }] });
    expect(fields.original).toEqual({
      locked: true,
      files: ["gone.ts"],
      sources: "a book",
      verbatim: "x",
      topics: { a: "b" },
    });
    expect(Object.keys(fields)).not.toContain("locked");
  });

  test.each(["a: b: c", "a: 1\na: 2", "a: &x 1\nb: *x"])("shows the frontmatter %j as text", async (yaml) => {
    const { body, fields } = await filed(`---\n${yaml}\n---\n# Title\n`);
    expect(body).toBe(`\`\`\`yaml\n${yaml}\n\`\`\`\n\n# Title\n`);
    expect(fields.title).toBe("Title");
  });

  test("reads keys in any case, as the wiki does", async () => {
    const { fields } = await filed("---\nTitle: T\nTopics: a, b\nFiles: x.ts\nStatus: Archived\n---\nText");
    expect(fields).toMatchObject({
      title: "T",
      topics: ["a", "b"],
      original: { Files: "x.ts", Status: "Archived" },
    });
  });

  test("holds other formats in a fence that they cannot close", async () => {
    const wiki = project({ "run.log": "````\n[[x]] [a](b)" });
    await wiki.ingest(["run.log"]);
    expect(wiki.page("run").body).toBe("`````log\n````\n[[x]] [a](b)\n`````\n");
  });

  test("from stdin is named after its first line", async () => {
    const wiki = project({ in: "Deploys need a flag\nand more." });
    const result = await wiki.ingest([], { sources: [{ label: "stdin", path: "in" }] });
    expect(result.changedFiles).toEqual([`${PAGES}/deploys-need-a-flag.md`]);
  });

  test("gets a name that is safe, readable and free", async () => {
    const long = "長".repeat(70);
    const labels = [
      "CLAUDE.md",
      "docs/README.md",
      "nul.md",
      "skill.md",
      "copilot-instructions.md",
      "Mine.md",
      "Мой: план?.md",
      "x.md",
      "X.txt",
      `${long}.md`,
      `${long}a.md`,
    ];
    const wiki = project({
      ...Object.fromEntries(labels.map((label) => [label, "Text"])),
      [`${PAGES}/a/MINE.md`]: "Mine",
    });
    const names = [
      "claude-note",
      "docs-readme",
      "nul-note",
      "skill-note",
      "copilot-instructions-note",
      "mine-2",
      "мой-план",
      "x",
      "x-2",
      long.slice(0, 56),
      `${long.slice(0, 56)}-2`,
    ];
    expect((await wiki.ingest(labels)).changedFiles).toEqual(names.map((name) => `${PAGES}/${name}.md`));
  });
});

describe("links", () => {
  test.each([
    [PAGES, "../.."],
    ["almanac", ".."],
  ])("are re-pointed from %s", async (pagesDir, up) => {
    const note =
      '[b](<B Two.md#why>) [[B Two]] ![p](p%20(1).png "P") [s](/src/) [w](https://x.test) [h](#top)\n\n[d]: ../src/a.ts\n';
    const wiki = project(
      { "docs/a.md": note, "docs/B Two.md": "# Why", "docs/p (1).png": "", "src/a.ts": "" },
      pagesDir,
    );
    await wiki.ingest(["docs/a.md", "docs/B Two.md"]);
    expect(wiki.page("a").body).toBe(
      `[b](<b-two.md#why>) [[B Two]] ![p](${up}/docs/p%20%281%29.png "P") [s](${up}/src/) [w](https://x.test) [h](#top)\n\n[d]: ${up}/src/a.ts\n`,
    );
  });

  test.each([
    "[a](gone.md) ![b](gone.png) [c](../../../outside.md) [d](100%.md)",
    "[![a](gone.png)](gone.md)",
    "[[Gone]] ![[gone.png]] [[src/gone.ts|x]] [[[1]]] [[1, 2], [3]]",
    "[@a] [@a; @b] [@a](gone.md) [[@a]]",
    "[a\nb](\ngone.md)\n\n[d]: gone.md",
  ])("that lead nowhere become text: %j", async (text) => {
    const { body } = await filed(text);
    expect(scanMarkdown(body).references).toEqual([]);
    expect(body.replaceAll("\\", "")).toBe(text);
  });

  test("to a sibling whose name was taken reach its page, and read the same", async () => {
    const wiki = project({ "docs/a.md": "[[b#why]]", "docs/b.md": "# Why", [`${PAGES}/b.md`]: "Mine" });
    await wiki.ingest(["docs/b.md"]);
    await wiki.ingest(["docs/a.md"]);
    expect(wiki.page("a").body).toBe("[[docs-b#why|b#why]]");
  });

  test("to a note whose name has signs reach its page", async () => {
    const wiki = project({ "a.md": "[[C++]]", "lang/C++.md": "Text" });
    await wiki.ingest(["a.md", "lang/C++.md"]);
    expect(wiki.page("a").body).toBe("[[C++]]");
  });

  test("in code stay, as do those to existing pages and files", async () => {
    const text = "`[[x]]` [[Cache]] [[src/a.ts]]\n\n```\n[a](gone.md)\n```\n";
    expect((await filed(text, { [`${PAGES}/deep/cache.md`]: "", "src/a.ts": "" })).body).toBe(text);
  });

  test("that the check refused are given up, and no others", async () => {
    const wiki = project({ "a.md": "[b](b.ts) [c](c.ts)", "b.ts": "", "c.ts": "" });
    await wiki.ingest(["a.md"]);
    await wiki.ingest(["a.md"], {
      repair: [{ path: `${PAGES}/a.md`, message: "c.ts is not the one meant", target: "b.ts" }],
    });
    expect(wiki.page("a")).toMatchObject({
      body: "[b]\\(b.ts) [c](../../c.ts)",
      fields: { sources: [{ path: "a.md" }, { path: "c.ts" }] },
    });
  });
});

describe("ingesting again", () => {
  test("updates a moved page and keeps what the user added", async () => {
    const wiki = project({ "a.md": "---\nstatus: draft\nold: 1\ntopics: [one]\n---\nUses b.ts", "b.ts": "" });
    await wiki.ingest(["a.md"]);
    wiki.edit(
      "a",
      "[one]\nsources:\n",
      "[one, two]\nowner: me # ask first\nsources:\n  - {id: w, type: web, url: u}\n",
    );
    mkdirSync(wiki.path(PAGES, "deep"));
    renameSync(wiki.path(PAGES, "a.md"), wiki.path(PAGES, "deep/moved.md"));
    const before = wiki.page("deep/moved").text;
    expect((await wiki.ingest(["a.md"])).changedFiles).toEqual([]);
    expect(wiki.page("deep/moved").text).toBe(before);

    wiki.write({ "a.md": "---\nstatus: accepted\n---\n[me](a.md) [@w]" });
    expect(await wiki.ingest(["a.md"])).toMatchObject({
      changedFiles: [`${PAGES}/deep/moved.md`],
      warnings: [],
    });
    const { text, fields, body } = wiki.page("deep/moved");
    expect(fields).toMatchObject({
      status: "accepted",
      topics: ["one", "two"],
      sources: [{ path: "a.md" }, { id: "w" }],
    });
    expect(fields).not.toHaveProperty("old");
    expect(text).toContain("owner: me # ask first");
    expect(body).toBe("[me](moved.md) [@w]");
  });

  test("names a key of the note that the user's own value hides", async () => {
    const wiki = project({ "a.md": "Text" });
    await wiki.ingest(["a.md"]);
    wiki.edit("a", "sources:", "owner: me\nteam: ops\nsources:");
    wiki.write({ "a.md": "---\nowner: you\nteam: ops\n---\nText" });
    const { warnings } = await wiki.ingest(["a.md"]);
    expect(warnings).toEqual([{ code: "key-skipped", message: expect.stringMatching(/: owner$/) }]);
    expect(wiki.page("a").fields.owner).toBe("me");
  });

  test("asks for a review when it replaces edited text", async () => {
    const wiki = project({ "a.md": "One\n" });
    await wiki.ingest(["a.md"]);
    wiki.edit("a", /$/, "My addition\n");
    wiki.write({ "a.md": "Two\n" });
    expect((await wiki.ingest(["a.md"])).warnings).toMatchObject([{ code: "needs-review" }]);
  });

  test("leaves alone a page that only cites the source", async () => {
    const wiki = project({ "a.md": "One" });
    await wiki.ingest(["a.md"]);
    wiki.edit("a", /^verbatim:.*\n/m, "");
    const before = wiki.page("a").text;
    wiki.write({ "a.md": "Two" });
    expect((await wiki.ingest(["a.md"])).changedFiles).toEqual([`${PAGES}/a-2.md`]);
    expect(wiki.page("a").text).toBe(before);
  });
});

describe("the harness", () => {
  test("is ready and confined", async () => {
    expect(createDefault()).toMatchObject({ name: "verbatim", confined: true });
    expect((await createDefault({}).check()).ready).toBe(true);
  });

  test.each([
    [{ workflow: "garden" }, "failed", /"garden" needs a model/],
    [{ signal: AbortSignal.abort() }, "cancelled", /Cancelled/],
    [{ sources: [{ label: "gone.md", path: "gone.md" }] }, "failed", /gone\.md/],
  ])("writes nothing given %j", async (request, status, output) => {
    const wiki = project({ "a.md": "Text" });
    expect(await wiki.ingest(["a.md"], request)).toMatchObject({
      status,
      output: expect.stringMatching(output),
    });
    expect(wiki.has(".almanac")).toBe(false);
  });

  test("never writes through a link", async () => {
    const elsewhere = createFolder();
    const linkedPage = project({ "a.md": "Text", [`${PAGES}/b.md`]: "" });
    symlinkSync(elsewhere.path("a.md"), linkedPage.path(PAGES, "a.md"));
    expect((await linkedPage.ingest(["a.md"])).changedFiles).toEqual([`${PAGES}/a-2.md`]);
    const linkedWiki = project({ "a.md": "Text" });
    symlinkSync(elsewhere.dir, linkedWiki.path(".almanac"));
    expect((await linkedWiki.ingest(["a.md"])).output).toContain(".almanac is a link");
    expect(readdirSync(elsewhere.dir)).toEqual([]);
  });
});
