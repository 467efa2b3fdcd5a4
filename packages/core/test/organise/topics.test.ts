import { expect, test } from "vitest";
import { createProject, failure, PAGES, page, withAgent, writing } from "../../../../test-support/wiki.js";

const FILE = ".almanac/topics.yaml";
const repo = createProject();
const { topics } = writing(repo, {}).app;
const cwd = repo.dir;

test.each([
  ["", "topics:\n  - slug: a\n  - slug: 网络\n    parents: [a]\n"],
  ["# c\ntopics: [] # d\n", "# c\ntopics: # d\n  - slug: a\n  - slug: 网络\n    parents: [a]\n"],
  ["topics:\r\n- a\r\n- 网络", "topics:\r\n- a\r\n- slug: 网络\r\n  parents: [a]"],
  ["# c\na:\n  description: A\n", "# c\na:\n  description: A\n网络:\n  parents: [a]\n"],
  ["topics:\n  网络:\n  a: {}\n", "topics:\n  网络:\n    parents: [a]\n  a: {}\n"],
  ["topics: [{slug: a}]\n", "topics: [{slug: a}, {slug: 网络, parents: [a]}]\n"],
])("creates topics in %j", async (before, after) => {
  repo.write({ [FILE]: before });
  await topics.create({ cwd, topic: "a" });
  await topics.create({ cwd, topic: "网络", parents: ["A"] });
  expect(repo.read(FILE)).toBe(after);
  expect((await topics.link({ cwd, topic: "网络", parent: "a" })).changes).toEqual([]);
  expect((await failure(topics.link({ cwd, topic: "a", parent: "网络" }))).code).toBe("topic-cycle");
});

test.each([
  [
    "topics:\n  - slug: 'a'\n\n  # b\n  - slug: b\n    parents:\n      - a\n",
    "topics:\n  # b\n  - slug: b\n    parents: []\n",
  ],
  ["b:\n  parents: [a, c] # two\n\na:\n  title: A\n", "b:\n  parents: [c] # two\n"],
])("rename and delete reach pages and parents in %j", async (before, deleted) => {
  const P = `${PAGES}/p.md`;
  repo.write({ [FILE]: before, [P]: page("P", "a", "topics: A, x\n") });
  expect((await failure(topics.rename({ cwd, topic: "a", to: "x" }))).code).toBe("topic-exists");
  await topics.rename({ cwd, topic: "a", to: "z" });
  expect(repo.read(FILE)).toBe(before.replace(/\ba\b/g, "z"));
  expect(repo.read(P)).toBe(page("P", "a", "topics: z, x\n"));
  await topics.delete({ cwd, topic: "z" });
  expect(repo.read(FILE)).toBe(deleted);
  expect(repo.read(P)).toBe(page("P", "a", "topics: x\n"));
});

test("describe keeps a folded description folded, and unlink takes one parent", async () => {
  repo.write({ [FILE]: "a:\n  description: >\n    Old\n    text\n  parents: [b, c]\n" });
  await topics.describe({ cwd, topic: "a", description: "New: text", title: "A: b" });
  await topics.unlink({ cwd, topic: "a", parent: "c" });
  expect(repo.read(FILE)).toBe('a:\n  description: >\n    New: text\n  parents: [b]\n  title: "A: b"\n');
});

test("an invalid topics.yaml is not edited", async () => {
  repo.write({ [FILE]: "topics: [a\n" });
  expect((await failure(topics.create({ cwd, topic: "b" }))).code).toBe("cannot-edit");
});

test("nothing is changed while a run holds the lock", async () => {
  const project = createProject();
  const codes = [];
  const { app, ingest } = withAgent(project, async () => {
    codes.push((await failure(app.topics.create({ cwd: project.dir, topic: "a" }))).code);
  });
  await ingest();
  expect(codes).toEqual(["locked"]);
});
