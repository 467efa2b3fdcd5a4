import { symlinkSync } from "node:fs";
import { expect, test } from "vitest";
import { createFolder } from "../../../../test-support/repo.js";
import { createProject, failure, withAgent } from "../../../../test-support/wiki.js";

async function sourcesOf(repo, request) {
  let sources = [];
  const { ingest } = withAgent(repo, (copy, given) => {
    sources = given.sources.map((source) => ({ ...source, text: copy.read(source.path) }));
  });
  const { warnings } = await ingest(request);
  return { sources, warnings };
}

test("only a file that a teammate has is cited as a file, and no label names a home folder", async () => {
  const repo = createProject({ ".gitignore": "private.md\n" });
  repo.write({ "private.md": "Ignored." });
  const outside = createFolder({ "far.md": "Outside." });
  const inputs = ["../note.md", "../private.md", outside.path("far.md"), "-", repo.path("note.md")];
  const { sources } = await sourcesOf(repo, { cwd: repo.path("src"), inputs, stdin: "Piped." });
  expect(sources).toMatchObject([
    { label: "note.md", origin: { type: "file", path: "note.md" } },
    { label: "private.md", text: "Ignored.", origin: { type: "manual" } },
    { label: "far.md", text: "Outside.", origin: { type: "manual", title: "far.md" } },
    { label: "stdin", text: "Piped.", origin: { type: "manual" } },
  ]);
});

test("a folder gives its text files, and names what it leaves out", async () => {
  const repo = createProject({
    ".gitignore": "*.log\n",
    "docs/a.md": "A",
    "docs/deep/a.md": "B",
    "docs/.env": "C",
    "docs/run.log": "D",
    "docs/logo.png": Buffer.concat([Buffer.from([0x89, 0, 0, 1]), Buffer.alloc(6_000_000)]),
  });
  symlinkSync("../note.md", repo.path("docs/link.md"));
  const { sources, warnings } = await sourcesOf(repo, { inputs: ["docs"] });
  expect(sources.map(({ label }) => label)).toEqual(["docs/a.md", "docs/deep/a.md"]);
  expect(new Set(sources.map(({ origin }) => origin.id)).size).toBe(2);
  expect(warnings[0].message).toMatch(/link\.md is a link.*logo\.png is not text.*run\.log is ignored/);
});

test("an ignored folder that is named gives its files", async () => {
  const repo = createProject({ ".gitignore": "scratch/\n", "scratch/a.md": "A" });
  expect((await sourcesOf(repo, { inputs: ["scratch"] })).sources).toMatchObject([{ text: "A" }]);
});

test("a note in UTF-16 reaches the agent as UTF-8", async () => {
  const repo = createProject({ "note.md": Buffer.from("\ufeffCafé", "utf16le") });
  expect((await sourcesOf(repo, {})).sources).toMatchObject([{ text: "Café" }]);
});

test.each([
  ["input-not-found", {}, "absent.md"],
  ["input-not-found", {}, ""],
  ["usage", {}, ".almanac"],
  ["input-empty", { "bad.md": " \n" }, "bad.md"],
  ["input-empty", { "bad/.hidden": "x" }, "bad"],
  ["input-unreadable", { "bad.bin": Buffer.from([0, 1, 2, 3, 0, 0, 0]) }, "bad.bin"],
  ["input-too-large", { "bad.md": "word ".repeat(1_100_000) }, "bad.md"],
])("%s comes before anything is spent", async (code, files, input) => {
  const repo = createProject();
  repo.write(files);
  const { app, harness, ingest } = withAgent(repo, () => {});
  expect(await failure(ingest({ inputs: ["note.md", input] }))).toMatchObject({
    code,
    hint: expect.any(String),
  });
  expect([harness.requests, await app.runs.list({ cwd: repo.dir })]).toEqual([[], []]);
});

test("an untracked note is cited by name, since it may never be committed", async () => {
  const repo = createProject();
  repo.write({ "scrap.md": "A" });
  expect((await sourcesOf(repo, { inputs: ["scrap.md"] })).sources).toMatchObject([
    { origin: { type: "manual", title: "scrap.md" } },
  ]);
});

test("two piped notes under one heading are two sources", async () => {
  const repo = createProject();
  const idOf = async (stdin) => (await sourcesOf(repo, { inputs: ["-"], stdin })).sources[0].origin.id;
  expect(await idOf("# Meeting\nzebra")).not.toBe(await idOf("# Meeting\ngiraffe"));
});
