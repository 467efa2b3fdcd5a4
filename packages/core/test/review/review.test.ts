import { renameSync, rmSync } from "node:fs";
import { expect, test } from "vitest";
import { createFolder, createRepo } from "../../../../test-support/repo.js";
import { createTestApp, failure, PAGES, page } from "../../../../test-support/wiki.js";
import { citing, filler, RULE, sender, start } from "./scene.js";

const NOTHING = { stale: [], sections: [], uncovered: [] };
const CHANGE = { "src/send.ts": sender("log(job);") };

test("of all that cites a large file, only the rule on the changed function is given", async () => {
  const { repo, review } = start({
    [`${PAGES}/general.md`]: citing("General", "Sending must never block."),
    [`${PAGES}/tour.md`]: citing("Tour", "Jobs go through `sendAll`."),
    [`${PAGES}/old.md`]: citing("Old", RULE, "archived_at: 2020-01-01\n"),
    [`${PAGES}/unchecked-notes/a.md`]: citing("Note", RULE),
  });
  expect(await review()).toMatchObject(NOTHING);
  repo.commit(CHANGE);
  expect((await review()).sections).toEqual([
    {
      id: "sending",
      heading: "Order",
      text: `${RULE}.`,
      quote: `${RULE}.`,
      stale: false,
      corrections: [],
      names: ["sendAll"],
      place: { path: "src/send.ts", repositoryPath: "src/send.ts", line: 2003 },
    },
  ]);
});

test.each([
  [
    "a.py",
    "class A:\n    def send_all(self):\n        one()\n\n    def other(self):\n        two()\n",
    "send_all",
  ],
  ["a.go", "func (s *S) SendAll(\n\tjob Job,\n) error {\n\tone()\n}\n", "SendAll"],
  [
    "a.rs",
    "impl S {\n    pub(crate) async fn send_all(&self) {\n        let x = one();\n    }\n}\n",
    "send_all",
  ],
  [
    "A.java",
    "class A {\n  public void sendAll(Job job) {\n    if (job) {\n      one();\n    }\n  }\n}\n",
    "sendAll",
  ],
  ["a.ts", "export const sendAll = (job) => {\r\n  one();\r\n};\r\n", "sendAll"],
])("a change inside a function of %s touches its name", async (path, code, name) => {
  const { repo, review } = start({
    [path]: code,
    [`${PAGES}/sending.md`]: page("S", `Never call \`${name}\` twice.`),
  });
  repo.write({ [path]: code.replace("one", "three") });
  expect((await review()).sections).toMatchObject([{ names: [name], place: { path } }]);
});

test("a rule without names is given for a short file, and for the lines that it cites", async () => {
  const { repo, review } = start({
    [`${PAGES}/sending.md`]: page(
      "Sending",
      "Saving must come first [@a].",
      "sources: [{id: a, type: file, path: src/send.ts, lines: 2001-2005}]\n",
    ),
    [`${PAGES}/limit.md`]: page("Limit", "The limit must stay low.", "files: [src/retry.ts]\n"),
  });
  repo.write({ ...CHANGE, "src/retry.ts": "export const MAX_ATTEMPTS = 50;\n" });
  expect((await review()).sections.map(({ id }) => id).sort()).toEqual(["limit", "sending"]);
});

test("a doubt is this branch's own, stands on the line that caused it, and is not given twice", async () => {
  const keys = "files: [src/retry.ts, src/gone.ts]\n";
  const { repo, review } = start({
    "src/gone.ts": "export const gone = 1;\n",
    "src/retry.ts": "export const OLD_NAME = 1;\nexport const MAX_ATTEMPTS = 5;\n",
    [`${PAGES}/retries.md`]: page("Retries", "`MAX_ATTEMPTS` must be 5.\n\n`OLD_NAME` is set.", keys),
  });
  repo.commit({ "src/retry.ts": "export const MAX_ATTEMPTS = 5;\n" });
  repo.write({ "src/retry.ts": "const first = 1;\nexport const MAX_ATTEMPTS = 9;\n" });
  rmSync(repo.path("src/gone.ts"));
  const { stale, sections } = await review({ base: "HEAD" });
  expect(stale[0].reasons.map(({ signal, place }) => [signal, place?.line])).toEqual([
    ["file-gone", undefined],
    ["value-changed", 2],
  ]);
  expect(sections).toEqual([]);
});

test("uncovered files are much-changed code, committed or not, that no page cites", async () => {
  const big = filler("x", 60);
  const { repo, review } = start({
    "src/deleted.ts": filler("d", 60),
    "src/moved.ts": filler("m", 60),
    "src/spaced.ts": filler("s", 60),
    ".almanac/config.json": '{"ignore": ["scratch"]}',
    [`${PAGES}/lib.md`]: page("Lib", "Some text.", "files: [lib/]\n"),
  });
  const quiet = [
    "lib/a.ts",
    "test/a.ts",
    "a_test.go",
    "test_a.py",
    "dist/a.js",
    "scratch/a.ts",
    "a.md",
    "yarn.lock",
  ];
  repo.commit({
    "src/é new.ts": big,
    "src/small.ts": filler("y", 5),
    ...Object.fromEntries(quiet.map((path) => [path, big])),
  });
  repo.write({
    "src/untracked.ts": filler("u", 70),
    ".env": big,
    "src/spaced.ts": filler("s", 60).replaceAll(" = ", "="),
  });
  rmSync(repo.path("src/deleted.ts"));
  renameSync(repo.path("src/moved.ts"), repo.path("src/elsewhere.ts"));
  const before = [repo.git("status", "--porcelain"), repo.git("count-objects")];
  expect((await review()).uncovered).toEqual(["src/untracked.ts", "src/é new.ts"]);
  expect([repo.git("status", "--porcelain"), repo.git("count-objects")]).toEqual(before);
});

test("the base is where HEAD left the default branch, and HEAD on that branch itself", async () => {
  const { repo, review } = start();
  const fork = repo.git("rev-parse", "HEAD").trim();
  repo.commit(CHANGE);
  repo.git("checkout", "-q", "main");
  repo.commit({ "src/other.ts": filler("o", 60) });
  expect(await review()).toMatchObject(NOTHING);
  repo.git("checkout", "-q", "work");
  expect(await review()).toMatchObject({ base: fork, uncovered: [], sections: [{ id: "sending" }] });

  repo.git("update-ref", "refs/remotes/origin/live", "work");
  repo.git("symbolic-ref", "refs/remotes/origin/HEAD", "refs/remotes/origin/live");
  expect(await review()).toMatchObject(NOTHING);
});

test("without a base, the error says why", async () => {
  const { repo, app, review } = start();
  repo.commit(CHANGE);
  expect(await failure(review({ base: "--all" }))).toMatchObject({ code: "revision-not-found" });
  const clone = createFolder();
  clone.git("clone", "-q", "--depth=1", "--no-single-branch", `file://${repo.dir}`, ".");
  const shallow = await failure(app.wiki.review({ cwd: clone.dir, base: "origin/main" }));
  expect(shallow).toMatchObject({ code: "shallow-clone", hint: expect.stringContaining("--unshallow") });
  repo.git("branch", "-D", "main");
  expect(await failure(review())).toMatchObject({
    code: "revision-not-found",
    hint: expect.stringContaining("--base"),
  });
});

test("a project in a folder gives both paths, looks at no other folder, and redacts its pages", async () => {
  const token = `ghp_${"a1B2c3D4e5F6".repeat(3)}`;
  const repo = createRepo({
    "app/src/send.ts": sender(),
    [`app/${PAGES}/sending.md`]: citing("Sending", `## For ${token}\n\n${RULE} with ${token}.`),
  });
  repo.write({ "app/src/send.ts": sender("log(job);"), "other/a.ts": filler("o", 60) });
  const review = await createTestApp().wiki.review({ cwd: repo.path("app"), base: "HEAD" });
  expect(review).toMatchObject({
    uncovered: [],
    sections: [{ place: { path: "src/send.ts", repositoryPath: "app/src/send.ts" } }],
  });
  expect(JSON.stringify(review)).not.toContain(token);
});

test("a name is followed out of a file that no page cites, and out of a commit of the branch itself", async () => {
  const { repo, review } = start({
    "lib/pool.ts": "export const POOL_SIZE = 4;\n",
    [`${PAGES}/pool.md`]: page("Pool", "`POOL_SIZE` bounds the workers."),
  });
  repo.commit({
    "lib/new.ts": "export const BATCH_SIZE = 2;\n",
    [`${PAGES}/batch.md`]: page("Batch", "`BATCH_SIZE` is set."),
  });
  repo.commit({ "lib/new.ts": "export {};\n", "lib/pool.ts": "export {};\n" });
  expect((await review()).stale.map(({ id, level }) => [id, level])).toEqual([
    ["batch", "broken"],
    ["pool", "broken"],
  ]);
});
