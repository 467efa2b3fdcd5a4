import { rmSync, symlinkSync } from "node:fs";
import { expect, test } from "vitest";
import { cli } from "../../../test-support/cli.js";
import { createFolder, createRepo } from "../../../test-support/repo.js";
import { PAGES } from "../../../test-support/wiki.js";

const TAGGED = "---\ntopics: [t]\n---\n";

async function findings(folder, ...flags) {
  const { code, json } = await cli(folder.dir, ["health", "--json", ...flags]);
  return {
    code,
    found: json.findings.map(({ code, page, line, target }) => [code, page, line, target].join(" ").trim()),
  };
}

test("each kind of fault is found, with its file and line", async () => {
  const repo = createRepo({
    ".gitignore": "dist/\n",
    "src/a.ts": "",
    ".almanac/topics.yaml": "topics:\n  - slug: t\n    parents: [t]\n",
    [`${PAGES}/a.md`]: `${TAGGED}[[gone]]\n[x](gone2.md)\n[[b#nowhere]]\n[@nobody]\n[[src/A.ts]]\n[[dist/out.js]]\n[y](#absent)\n`,
    [`${PAGES}/b.md`]: "---\ntopics: [t]\ntitle: a: b\n---\n",
    [`${PAGES}/binary.md`]: Buffer.from([0, 1, 2, 3, 0, 0, 0]),
    [`${PAGES}/lonely.md`]: "# Lonely\n",
  });
  symlinkSync(createFolder({ "x.md": "# X" }).path("x.md"), repo.path(PAGES, "outside.md"));
  expect(await findings(repo)).toEqual({
    code: 1,
    found: [
      "broken-link a 4 gone",
      "broken-link a 5 gone2.md",
      "broken-link a 6 b#nowhere",
      "undefined-citation a 7 nobody",
      "dead-file a 8 src/A.ts",
      "ignored-file a 9 dist/out.js",
      "broken-link a 10 #absent",
      "bad-frontmatter b 3",
      "unreadable-page binary 1",
      "orphan lonely 1",
      "unreadable-page outside 1",
      "topic-cycle topics.yaml 2 t > t",
    ],
  });
  expect((await cli(repo.dir, ["validate"])).stdout).toContain(`${PAGES}/a.md:4: error broken-link: `);
});

test("sound links, anchors and text in code raise nothing, outside Git too", async () => {
  const folder = createFolder({
    Makefile: "",
    "almanac/README.md":
      "# Wiki\n\n[Editor](editor) [Undo](editor/undo#the-undo_tree) [Old](editor/undo.md#old)\n",
    "almanac/topics.yaml": "",
    "almanac/editor/README.md": "# Editor\n\n`[x](gone)` [make](../../Makefile)\n\n```toml\n[[bin]]\n```\n",
    "almanac/editor/undo.md": '## The `undo_tree`\n\n<a id="old"></a> [up](#the-undo_tree)\n',
  });
  expect(await findings(folder, "--strict")).toEqual({ code: 0, found: [] });
});

test("warnings fail only with --strict, and an ignored file is the same warning where it exists", async () => {
  const repo = createRepo({
    ".gitignore": "dist/\n",
    "dist/out.js": "",
    [`${PAGES}/a.md`]: `${TAGGED}[[dist/out.js]]`,
  });
  expect(await findings(repo)).toEqual({ code: 0, found: ["ignored-file a 4 dist/out.js"] });
  expect((await findings(repo, "--strict")).code).toBe(1);
});

test("a cited folder that a sparse checkout leaves out is not dead", async () => {
  const repo = createRepo({ "far/deep/a.ts": "", [`${PAGES}/a.md`]: `${TAGGED}[[far/deep/]]` });
  repo.git("sparse-checkout", "set", ".almanac");
  expect([repo.has("far"), await findings(repo)]).toEqual([false, { code: 0, found: [] }]);
});

test.each([
  ["lone carriage returns", "topics:\r  - slug: t\r    parents: [t]\r"],
  ["no-break spaces", "topics:\n  - slug:\u00a0t\n    parents:\u00a0[t]\n"],
])("topics.yaml is read with %s", async (_, text) => {
  const { found } = await findings(createFolder({ ".almanac/topics.yaml": text }));
  expect(found).toEqual([expect.stringMatching(/^topic-cycle .* t > t$/)]);
});

test("an archived page may outlive its files, but not its successor", async () => {
  const text = "---\narchived_at: 2024-01-01\nsuperseded_by: nowhere\nfiles: [gone.ts]\n---\n";
  const folder = createFolder({ [`${PAGES}/old.md`]: text });
  expect((await findings(folder)).found).toEqual(["broken-link old 3 nowhere"]);
  expect((await cli(folder.dir, ["show", "old"])).stdout).toContain("superseded by: nowhere");
});

test("a file that is deleted but not yet committed is dead", async () => {
  const repo = createRepo({ "src/a.ts": "", [`${PAGES}/a.md`]: `${TAGGED}[[src/a.ts]]` });
  rmSync(repo.path("src/a.ts"));
  expect((await findings(repo)).found).toEqual(["dead-file a 4 src/a.ts"]);
});
