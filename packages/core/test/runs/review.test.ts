import { chmodSync, mkdirSync, readdirSync, rmSync, statSync, symlinkSync, utimesSync } from "node:fs";
import { expect, test } from "vitest";
import { createFolder, createRepo } from "../../../../test-support/repo.js";
import { createProject, failure, PAGES, page, withAgent, writing } from "../../../../test-support/wiki.js";

const [A, BILLING] = [`${PAGES}/a.md`, `${PAGES}/billing.md`];
const LONG = page("Billing", "One.\n\nTwo.\n\nThree.\n\nFour.\n\nFive.");
const edited = (from, to) => ({ [BILLING]: LONG.replace(from, to) });

test("a dry run changes nothing until it is applied, and undo restores the exact bytes", async () => {
  const original = `\ufeff${LONG.replaceAll("\n", "\r\n")}`;
  const repo = createProject({ [BILLING]: original });
  const cwd = repo.dir;
  const { app, ingest } = writing(repo, { [`${PAGES}/deep/a.md`]: page("A"), ...edited("Two", "Deux") });
  expect(await ingest({ dryRun: true })).toMatchObject({ status: "proposed" });
  expect(repo.git("status", "--porcelain")).toBe("");
  expect((await app.runs.diff({ cwd })).diff).toContain("-Two.\r\n+Deux.\r\n");
  expect((await app.status({ cwd })).proposals).toHaveLength(1);

  expect(await app.runs.apply({ cwd })).toMatchObject({ status: "done" });
  expect(repo.read(BILLING)).toContain("Deux.\r\n");
  expect(await failure(app.runs.apply({ cwd }))).toMatchObject({ code: "wrong-status" });
  expect(await app.runs.undo({ cwd })).toMatchObject({ status: "undone" });
  expect([repo.read(BILLING), repo.has(`${PAGES}/deep`)]).toEqual([original, false]);
});

test("undoing a first run takes the new wiki away", async () => {
  const repo = createRepo({ "note.md": "A note." });
  const { app, ingest } = writing(repo, { [A]: page("A") });
  await ingest();
  await app.runs.undo({ cwd: repo.dir });
  expect(repo.has(".almanac")).toBe(false);
});

test("undo refuses as a whole, and names the page that has changed since", async () => {
  const repo = createProject({ [BILLING]: LONG });
  const { app, ingest } = writing(repo, { [A]: page("A"), ...edited("Two", "Deux") });
  await ingest();
  repo.write({ [A]: page("A", "Mine.") });
  expect(await failure(app.runs.undo({ cwd: repo.dir }))).toMatchObject({ code: "conflict", paths: [A] });
  expect(repo.read(BILLING)).toContain("Deux");
});

test("an edit made during the run is merged, keeps its mode, and stays the user's", async () => {
  const repo = createProject({ [BILLING]: LONG });
  chmodSync(repo.path(BILLING), 0o600);
  const { app, ingest } = withAgent(repo, () => repo.write(edited("Five", "Cinq")), {
    files: edited("One", "Un"),
  });
  await ingest();
  expect(repo.read(BILLING)).toBe(LONG.replace("One", "Un").replace("Five", "Cinq"));
  expect(statSync(repo.path(BILLING)).mode & 0o777).toBe(0o600);
  expect((await app.status({ cwd: repo.dir })).uncommitted).toEqual([{ path: BILLING, ours: false }]);
  await app.runs.undo({ cwd: repo.dir });
  expect(repo.read(BILLING)).toBe(LONG.replace("Five", "Cinq"));
});

test("on a conflict the user's text stays, until they ask for markers", async () => {
  const repo = createProject({ [BILLING]: LONG });
  const files = { [A]: page("A"), ...edited("Two", "Deux") };
  const { app, ingest } = withAgent(repo, () => repo.write(edited("Two", "Zwei")), { files });
  expect(await failure(ingest())).toMatchObject({
    code: "conflict",
    paths: [BILLING],
    run: { status: "proposed" },
  });
  expect([repo.read(BILLING), repo.has(A)]).toEqual([LONG.replace("Two", "Zwei"), false]);
  await app.runs.apply({ cwd: repo.dir, markers: true });
  expect(repo.read(BILLING)).toMatch(/<{7}.*\nZwei.\n={7}\nDeux.\n>{7}/);
  expect(repo.has(A)).toBe(true);
});

test("a page is never written through a link in the user's tree", async () => {
  const [repo, elsewhere] = [createProject(), createFolder()];
  symlinkSync(elsewhere.dir, repo.path(PAGES, "shared"));
  repo.commit();
  const error = await failure(writing(repo, { [`${PAGES}/shared/a.md`]: page("A") }).ingest());
  expect([error.code, readdirSync(elsewhere.dir)]).toEqual(["conflict", []]);
});

test("apply checks again, against the wiki as it is by then", async () => {
  const repo = createProject();
  const { app, ingest } = writing(repo, { [A]: page("A", "See [[billing]].") });
  await ingest({ dryRun: true });
  rmSync(repo.path(BILLING));
  expect(await failure(app.runs.apply({ cwd: repo.dir }))).toMatchObject({ code: "invalid-pages" });
  expect(await app.runs.discard({ cwd: repo.dir })).toMatchObject({ status: "discarded" });
  expect(repo.has(A)).toBe(false);
});

test("a failed run's pages land only by force, and only its pages", async () => {
  const repo = createProject();
  const { app, ingest } = writing(repo, {
    [A]: page("A"),
    "src/retry.ts": "x",
    ".almanac/config.json": "{}",
  });
  await failure(ingest());
  expect((await failure(app.runs.apply({ cwd: repo.dir }))).hint).toContain("--force");
  await app.runs.apply({ cwd: repo.dir, force: true });
  expect(repo.git("status", "--porcelain")).toBe(`?? ${A}\n`);
});

test.each([
  ["deletes a page", LONG, ""],
  ["removes most of one", page("Billing", "Long words here. ".repeat(30)), page("Billing", "Short.")],
  ["edits a locked one", page("Billing", "One.", "locked: true\n"), page("Billing", "One. Two.")],
])("a run that %s waits for review", async (_, before, after) => {
  const repo = createProject({ [BILLING]: before });
  const { app, ingest } = writing(repo, { [BILLING]: after });
  expect(await failure(ingest())).toMatchObject({ code: "needs-review", run: { status: "proposed" } });
  expect(repo.read(BILLING)).toBe(before);
  await app.runs.apply({ cwd: repo.dir });
  expect(repo.has(BILLING) ? repo.read(BILLING) : "").toBe(after);
});

test("a run can be cancelled from elsewhere, and a queued one then goes ahead", async () => {
  const repo = createProject();
  const other = writing(repo, { [A]: page("A") });
  const queued = [];
  const { ingest } = withAgent(repo, (_, { signal }) => {
    const onProgress = (message) => message.startsWith("Waiting") && other.app.runs.cancel({ cwd: repo.dir });
    queued.push(other.ingest({ wait: true, onProgress }));
    return new Promise((resolve) => signal.addEventListener("abort", () => resolve({})));
  });
  expect(await failure(ingest())).toMatchObject({ code: "cancelled" });
  expect(await queued[0]).toMatchObject({ status: "done" });
});

test("old runs lose their pages and logs; a waiting proposal does not", async () => {
  const repo = createProject();
  const cwd = repo.dir;
  const proposal = await writing(repo, { [A]: page("A") }).ingest({ dryRun: true });
  const { app, ingest } = withAgent(repo, () => ({ costUsd: 2 }), {
    files: { [`${PAGES}/b.md`]: page("B") },
  });
  const done = await ingest();
  for (const { id } of [proposal, done]) {
    for (const name of ["log.txt", "run.json"])
      utimesSync(repo.path(".git/codealmanac/runs", id, name), 1, 1);
  }
  await ingest();
  expect(await failure(app.runs.diff({ cwd, id: done.id }))).toMatchObject({ code: "run-pruned" });
  expect((await app.status({ cwd })).spending).toEqual({ todayUsd: 4, last30DaysUsd: 4, totalUsd: 4 });
  expect(await app.runs.apply({ cwd, id: proposal.id })).toMatchObject({ status: "done" });
});

test("a folder in a page's place is a conflict, and nothing else lands", async () => {
  const repo = createProject();
  const files = { [A]: page("A"), [`${PAGES}/b.md`]: page("B") };
  const { ingest } = withAgent(repo, () => void mkdirSync(repo.path(PAGES, "b.md")), { files });
  expect([(await failure(ingest())).code, repo.has(A)]).toEqual(["conflict", false]);
});

test("a hold for another reason still shows what needs review", async () => {
  const repo = createProject();
  const { ingest } = withAgent(repo, () => repo.write({ x: "x" }), {
    confined: false,
    files: { [BILLING]: "" },
  });
  const { code, run } = await failure(ingest());
  expect([code, run.warnings[0].code]).toEqual(["outside-change", "needs-review"]);
});

test("apply stops once for a reason that has arisen since", async () => {
  const repo = createProject({ [BILLING]: LONG });
  const { app, ingest } = writing(repo, edited("Five", "Cinq"));
  await ingest({ dryRun: true });
  repo.commit({ [BILLING]: LONG.replace("title", "locked: true\ntitle") });
  expect(await failure(app.runs.apply({ cwd: repo.dir }))).toMatchObject({ code: "needs-review" });
  expect(await app.runs.apply({ cwd: repo.dir })).toMatchObject({ status: "done" });
});

test("another work tree's run must be named", async () => {
  const repo = createProject();
  const { dir: cwd } = createFolder();
  repo.git("worktree", "add", "-q", cwd);
  const { app, ingest } = writing(repo, { [A]: page("A") });
  const { id } = await ingest({ dryRun: true });
  expect((await app.status({ cwd })).proposals).toEqual([]);
  expect(await failure(app.runs.apply({ cwd }))).toMatchObject({ code: "run-not-found" });
  await app.runs.apply({ cwd, id });
  expect(await app.runs.undo({ cwd })).toMatchObject({ id, status: "undone" });
});

test("undo names the links that it breaks, and can itself be taken back", async () => {
  const repo = createProject();
  const { app, ingest } = writing(repo, { [A]: page("A") });
  const { id } = await ingest();
  await writing(repo, { [`${PAGES}/b.md`]: page("B", "[[a]]") }).ingest();
  expect((await app.runs.undo({ cwd: repo.dir, id })).warnings).toMatchObject([{ code: "broken-link" }]);
  await app.runs.apply({ cwd: repo.dir, id, force: true });
  expect(repo.read(A)).toBe(page("A"));
});

test("the good pages of an invalid run can land without the bad one", async () => {
  const repo = createProject();
  const { app, ingest } = writing(repo, {
    [A]: "[[nope]]",
    [`${PAGES}/b.md`]: "postgres://app:app@localhost/db",
  });
  expect((await failure(ingest())).hint).toContain("--force --skip");
  const run = await app.runs.apply({ cwd: repo.dir, force: true, skip: [A] });
  expect(run.changes).toEqual([{ path: `${PAGES}/b.md`, kind: "added" }]);
});

test("a change outside the wiki does not hide the harness's own failure", async () => {
  const { ingest } = withAgent(createProject(), (copy) => {
    copy.write({ "debug.log": "x" });
    return { status: "failed", output: "Credit balance is too low", hint: "Add credit." };
  });
  expect(await failure(ingest())).toMatchObject({
    code: "outside-change",
    message: expect.stringMatching(/^fake failed.*Credit balance is too low\nThe agent also changed 1 file/),
    hint: expect.stringContaining("Add credit."),
    paths: ["debug.log"],
  });
});

test("a run that runs out of time keeps the pages written so far", async () => {
  const repo = createProject();
  const { app, ingest } = withAgent(repo, (copy, { signal }) => {
    copy.write({ [A]: page("A") });
    return new Promise((resolve) => signal.addEventListener("abort", () => resolve({ status: "cancelled" })));
  });
  expect(await failure(ingest({ timeoutSeconds: 0.2 }))).toMatchObject({ code: "timeout" });
  await app.runs.apply({ cwd: repo.dir, force: true });
  expect(repo.read(A)).toBe(page("A"));
});
