import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { createProject, failure, PAGES, page, writing } from "../../../../test-support/wiki.js";

const repo = createProject();
const { wiki } = writing(repo, {}).app;
const P = `${PAGES}/p.md`;
const about = { cwd: repo.dir, page: "p" };
const front = (yaml) => `---\n${yaml}\n---\nText\n`;

test.each([
  ["# why\ntopics: [a]  # note\nx:   1", "# why\ntopics: [a, 网络]  # note\nx:   1"],
  ["Topics: a, b", "Topics: a, b, 网络"],
  ["topics: []", "topics: [网络]"],
  ["topics: [ 'a','b' ]", "topics: [ 'a','b','网络' ]"],
  ['topics:\n- "a" # one\n\n# next\nx: 1', 'topics:\n- "a" # one\n- "网络"\n\n# next\nx: 1'],
  ["topics: [\n  a, # one\n]", "topics: [\n  a, # one\n  网络,\n]"],
  ["note: `a`: b\ntopics:\n    - a", "note: `a`: b\ntopics:\n    - a\n    - 网络"],
])("tag and untag touch only the list in %j", async (before, after) => {
  repo.write({ [P]: front(before) });
  await wiki.tag({ ...about, topics: ["网络"] });
  expect(repo.read(P)).toBe(front(after));
  expect((await wiki.tag({ ...about, topics: ["网络"] })).changes).toEqual([]);
  await wiki.untag({ ...about, topics: ["网络"] });
  expect(repo.read(P)).toBe(front(before));
});

test.each([
  ["CRLF and BOM", (text) => Buffer.from(`\uFEFF${text.replaceAll("\n", "\r\n")}`)],
  ["CR", (text) => Buffer.from(text.replaceAll("\n", "\r"))],
  ["UTF-16LE", (text) => Buffer.from(`\uFEFF${text}`, "utf16le")],
  ["UTF-16BE with no mark", (text) => Buffer.from(text, "utf16le").swap16()],
  ["Windows-1252", (text) => Buffer.from(text.replace("€", "\x80"), "latin1")],
])("a page in %s gets frontmatter in the same", async (_, encode) => {
  repo.write({ [P]: encode("# Café €\n") });
  await wiki.tag({ ...about, topics: ["Été", "2024"] });
  expect(readFileSync(repo.path(P))).toEqual(encode('---\ntopics: [été, "2024"]\n---\n# Café €\n'));
});

test.each([
  front("topics: [a, b\nx: 1"),
  front('title: "open\ntopics: [a]'),
  front("topics: &t [a]\nalso: *t"),
  "---\ntitle: Never closed\n",
  Buffer.from("caf\xe9\n", "latin1"),
])("refuses to tag %j", async (content) => {
  repo.write({ [P]: content });
  expect(await failure(wiki.tag({ ...about, topics: ["网络"] }))).toMatchObject({
    code: "cannot-edit",
    paths: [P],
  });
  expect(readFileSync(repo.path(P))).toEqual(Buffer.from(content));
});

test.each(["# P\n", front("title: P # kept")])("archive and its undo give %j back", async (text) => {
  repo.write({ [P]: text });
  await wiki.archive({ ...about, supersededBy: "BILLING" });
  expect(repo.read(P)).toMatch(/\narchived_at: \d{4}-\d\d-\d\d\nsuperseded_by: billing\n---\n/);
  expect((await wiki.archive(about)).changes).toEqual([]);
  await wiki.archive({ ...about, undo: true });
  expect(repo.read(P)).toBe(text);
});

test("our edits leave the wiki clean for a run, and the user's stay theirs, even when moved", async () => {
  const project = createProject();
  const { app, ingest } = writing(project, { [P]: page("P") });
  const cwd = project.dir;
  await app.wiki.tag({ cwd, page: "billing", topics: ["money"] });
  expect((await ingest()).status).toBe("done");
  project.write({ [P]: page("Mine") });
  await app.wiki.tag({ cwd, page: "p", topics: ["money"] });
  await app.wiki.move({ cwd, page: "p", to: "q" });
  expect(await failure(ingest())).toMatchObject({ code: "wiki-dirty", paths: [`${PAGES}/q.md`] });
});
