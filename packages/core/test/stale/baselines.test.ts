import { execFileSync } from "node:child_process";
import { renameSync } from "node:fs";
import { expect, test } from "vitest";
import { createFolder } from "../../../../test-support/repo.js";
import { failure, PAGES } from "../../../../test-support/wiki.js";
import { BODY, CODE, PAGE, SOURCE, start, text } from "../verify/dated-repo.js";

const CHANGED = ["value-changed"];
const LATER = `${PAGES}/later.md`;
const withoutPage = { [PAGE]: "# Retry\n" };

test("a typo, a re-wrap, a tag and a move reset nothing; rewriting the passage does", async () => {
  const repo = start({ [PAGE]: text(`An openning line.\n\nIt retrys, since ${BODY}`) });
  const moved = `${PAGES}/moved.md`;
  repo.commit(2, repo.edit("= 5", "= 6"));
  repo.write({ [PAGE]: repo.read(PAGE).replace("openning", "opening").replace("retrys, ", "retries,\n") });
  expect(await repo.doubts()).toEqual(CHANGED);
  repo.commit(3);
  await repo.app.wiki.tag({ cwd: repo.dir, page: "retry", topics: ["net"] });
  renameSync(repo.path(PAGE), repo.path(moved));
  expect(await repo.doubts()).toEqual(CHANGED);
  repo.commit(4);
  expect(await repo.doubts()).toEqual(CHANGED);
  repo.write(repo.edit("is 5", "was 5", moved));
  expect(await repo.doubts()).toEqual([]);
  repo.commit(5);
  expect(await repo.doubts()).toEqual([]);
});

test("each passage has its own baseline", async () => {
  const repo = start();
  repo.commit(2, { ...repo.edit("= 5", "= 6"), [PAGE]: text(`${BODY}\n\n\`MAX_ATTEMPTS\` used to be 5.`) });
  const [{ reasons }] = await repo.app.wiki.stale({ cwd: repo.dir });
  expect(reasons.map(({ line }) => line)).toEqual([7]);
});

test.each([
  ["2024-03-01", CHANGED],
  ["2024-03-02", []],
])("verified: %s covers the changes up to then, before and after it is committed", async (date, expected) => {
  const repo = start();
  repo.commit(2, repo.edit("= 5", "= 6"));
  repo.write({ [PAGE]: text(BODY, CODE, `verified: ${date}\n`) });
  expect(await repo.doubts()).toEqual(expected);
  repo.commit(3);
  expect(await repo.doubts()).toEqual(expected);
});

test.each(["rebase", "merge"])("a %s does not hide what changed after the page was written", async (how) => {
  const repo = start(withoutPage);
  repo.git("switch", "-qc", "docs");
  repo.commit(2, { [LATER]: text("`MAX_ATTEMPTS` is 5.\n\n`WAIT_SECONDS` is the pause.") });
  repo.git("switch", "-q", "main");
  repo.commit(3, { [CODE]: SOURCE.replace("= 5", "= 6").replaceAll("WAIT_SECONDS", "PAUSE") });
  repo.git("switch", "-q", "docs");
  repo.git(how, "-q", "main");
  expect(await repo.doubts()).toEqual(["name-gone", ...CHANGED]);
});

test.each([
  ["rebased", ["switch -q work", "rebase -q main"]],
  ["squashed", ["merge -q --squash work", "commit -qm Squash"]],
])("a branch that changed code and then its page is quiet when %s", async (_, steps) => {
  const repo = start(withoutPage);
  repo.git("switch", "-qc", "work");
  repo.commit(2, repo.edit("= 5", "= 6"));
  repo.commit(3, { [LATER]: text("`MAX_ATTEMPTS` was 5 at first.") });
  repo.git("switch", "-q", "main");
  repo.commit(4, { "other.ts": "other();\n" });
  for (const step of steps) repo.git(...step.split(" "));
  expect(await repo.doubts()).toEqual([]);
});

test("the commit is found on the merged branch that made the change, and a reverted change is none", async () => {
  const repo = start();
  repo.commit(2, repo.edit("= 30", "= 31"));
  repo.commit(3, repo.edit("= 31", "= 30"));
  repo.git("switch", "-qc", "work");
  const commit = repo.commit(4, repo.edit("= 5", "= 6"), "Try once more\n\nThe gateway is slow.");
  repo.commit(5, repo.edit("send(job,", "post(job,"));
  repo.git("switch", "-q", "main");
  repo.commit(6, { [CODE]: `${SOURCE}\n\n\nexport const later = () => {};\n` });
  expect(await repo.doubts()).toEqual([]);
  repo.git("merge", "-q", "work", "-m", "Merge");
  expect(await repo.app.wiki.stale({ cwd: repo.dir })).toMatchObject([
    { reasons: [{ commit, subject: "Try once more", was: "5", now: "6" }] },
  ]);
});

test("--base keeps to what the branch changed", async () => {
  const repo = start({ [PAGE]: text("`MAX_ATTEMPTS` is 5.\n\n`WAIT_SECONDS` is the pause.") });
  const since = (base) => repo.app.wiki.stale({ cwd: repo.dir, base });
  repo.commit(2, repo.edit("WAIT_SECONDS", "PAUSE"));
  repo.git("switch", "-qc", "work");
  expect(await since("main")).toEqual([]);
  repo.commit(3, repo.edit("= 5", "= 6"));
  expect(await since("main")).toMatchObject([{ reasons: [{ signal: "value-changed" }] }]);
  expect(await failure(since("--all"))).toMatchObject({ code: "revision-not-found" });
});

test("a shallow clone cannot pass a check, and a repository with no commit has nothing stale", async () => {
  const { app, ...repo } = start();
  repo.commit(2, repo.edit("= 5", "= 6"));
  const { dir: cwd } = createFolder();
  execFileSync("git", ["clone", "-q", "--depth=1", `file://${repo.dir}`, cwd]);
  expect(await failure(app.wiki.stale({ cwd, check: true }))).toMatchObject({ code: "shallow-clone" });
  const fresh = createFolder({ [PAGE]: text() });
  fresh.git("init", "-q");
  expect(await app.wiki.stale({ cwd: fresh.dir })).toEqual([]);
});
