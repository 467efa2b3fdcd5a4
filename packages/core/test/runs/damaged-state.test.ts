import { readdirSync, rmSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { createProject, failure, PAGES, page, withAgent, writing } from "../../../../test-support/wiki.js";
import { createGitRepository } from "../../../git-repository/src/index.js";
import { doctor } from "../../src/diagnostics/doctor.js";
import { locateGitProject } from "../../src/project/git-project.js";
import { journalDir } from "../../src/project/state-folders.js";
import { storeEdits } from "../../src/project/store/blobs.js";
import { writeJournal } from "../../src/write/journal.js";

const [A, BILLING] = [`${PAGES}/a.md`, `${PAGES}/billing.md`];
const EXTENDED = page("Billing", "Invoices go out monthly. Reminders follow.");
const folderOf = ({ id }) => `.git/codealmanac/runs/${id}`;
const stateCheck = async (app, cwd) =>
  (await app.doctor({ cwd })).checks.find(({ name }) => name === "state");

async function twoRuns() {
  const repo = createProject();
  const first = await writing(repo, { [A]: page("A") }).ingest();
  const { app, ingest } = writing(repo, { [BILLING]: EXTENDED });
  return { repo, app, cwd: repo.dir, first, second: await ingest() };
}

describe.each([
  ["cut short", (repo, path) => repo.write({ [path]: repo.read(path).slice(0, 200) })],
  ["emptied", (repo, path) => repo.write({ [path]: "" })],
  ["deleted", (repo, path) => rmSync(repo.path(path))],
  [
    "without a time",
    (repo, path) => repo.write({ [path]: repo.read(path).replace(/"startedAt": "[^"]*/, '"startedAt": "') }),
  ],
  ["of another run", (repo, path) => repo.write({ [path]: repo.read(path).replace(/"id": "/, '"id": "x') })],
])("a record that is %s", (_, spoil) => {
  test("is not passed over for the run before it, until its folder is deleted", async () => {
    const { repo, app, cwd, first, second } = await twoRuns();
    spoil(repo, `${folderOf(second)}/run.json`);
    for (const verb of ["undo", "apply", "discard", "show", "diff"]) {
      expect(await failure(app.runs[verb]({ cwd }))).toMatchObject({
        code: "state-damaged",
        hint: expect.stringContaining(`delete the folder ${repo.path(folderOf(second))}`),
      });
    }
    expect([repo.has(A), repo.read(BILLING)]).toEqual([true, EXTENDED]);
    expect(await stateCheck(app, cwd)).toMatchObject({ status: "warning" });

    rmSync(repo.path(folderOf(second)), { recursive: true });
    expect(await stateCheck(app, cwd)).toMatchObject({ status: "ok" });
    expect(await app.runs.undo({ cwd })).toMatchObject({ id: first.id, status: "undone" });
  });

  test("stops what would pay for that run again, and is a warning to an ingest", async () => {
    const { repo, app, cwd, first } = await twoRuns();
    spoil(repo, `${folderOf(first)}/run.json`);
    const { sync, update, build, ingest } = app.workflows;
    for (const run of [
      () => sync.run({ cwd, yes: true }),
      () => update.run({ cwd }),
      () => build.run({ cwd }),
    ])
      expect(await failure(run())).toMatchObject({ code: "state-damaged" });
    expect((await ingest.run({ cwd, inputs: ["note.md"] })).warnings).toMatchObject([
      { code: "state-damaged" },
      { code: "source-skipped" },
    ]);
  });

  test("does not stand in the way of a later run", async () => {
    const { repo, app, cwd, first, second } = await twoRuns();
    spoil(repo, `${folderOf(first)}/run.json`);
    expect(await app.runs.undo({ cwd })).toMatchObject({ id: second.id, status: "undone" });
  });
});

describe.each([
  ["emptied", (repo, path) => repo.write({ [path]: "" })],
  ["altered", (repo, path) => repo.write({ [path]: repo.read(path).replace("e", "a") })],
  ["deleted", (repo, path) => rmSync(repo.path(path))],
])("a stored page that is %s", (_, spoil) => {
  function spoilBlobs(repo, run) {
    const blobs = `${folderOf(run)}/blobs`;
    for (const name of readdirSync(repo.path(blobs))) spoil(repo, `${blobs}/${name}`);
  }

  test("is not written by undo, nor shown as a diff", async () => {
    const { repo, app, cwd, second } = await twoRuns();
    spoilBlobs(repo, second);
    const refusal = { code: "state-damaged", message: expect.stringContaining(BILLING) };
    expect(await failure(app.runs.undo({ cwd }))).toMatchObject(refusal);
    expect(await failure(app.runs.diff({ cwd }))).toMatchObject(refusal);
    expect(repo.read(BILLING)).toBe(EXTENDED);
    expect(await stateCheck(app, cwd)).toMatchObject({ status: "warning", message: refusal.message });
  });

  test("is not applied, and its proposal can be discarded", async () => {
    const repo = createProject();
    const cwd = repo.dir;
    const { app, ingest } = writing(repo, { [A]: page("A", "A fact.") });
    spoilBlobs(repo, await ingest({ dryRun: true }));
    expect(await failure(app.runs.apply({ cwd }))).toMatchObject({
      code: "state-damaged",
      hint: expect.stringContaining("runs discard"),
    });
    expect(repo.has(A)).toBe(false);
    await app.runs.discard({ cwd });
    expect(await stateCheck(app, cwd)).toMatchObject({ status: "ok" });
  });

  test("is not given to the agent as a source's earlier version", async () => {
    const repo = createProject();
    spoilBlobs(repo, await writing(repo, { [A]: page("A", "A fact.") }).ingest());
    repo.commit({ "note.md": "Webhooks are retried nine times.\n" });
    let given = [];
    await withAgent(repo, (copy) => {
      given = readdirSync(copy.path(".codealmanac-sources"));
    }).ingest();
    expect(given).toEqual(["1-note.md"]);
  });
});

test("a record that has lost its list of pages is not undone as if it had none", async () => {
  const { repo, app, cwd, second } = await twoRuns();
  const path = `${folderOf(second)}/run.json`;
  repo.write({ [path]: repo.read(path).replace('"landed"', '"lended"') });
  expect(await failure(app.runs.undo({ cwd }))).toMatchObject({ code: "state-damaged" });
});

test.each([
  ["cut short", '{ "version": 1, "proj'],
  [
    "without its pages",
    JSON.stringify({
      version: 1,
      project: "",
      wikiDir: ".almanac",
      goal: "after",
      edits: [{ path: A, after: "0".repeat(64) }],
    }),
  ],
])("a journal that is %s fails doctor, and names its way out", async (_, text) => {
  const repo = createProject();
  const cwd = repo.dir;
  const { app, ingest } = writing(repo, { [A]: page("A") });
  repo.write({ ".git/codealmanac/journal/journal.json": text });
  const hint = expect.stringContaining(`delete the folder ${repo.path(".git/codealmanac/journal")}`);
  expect(await failure(ingest())).toMatchObject({ code: "state-damaged", hint });
  expect(await stateCheck(app, cwd)).toMatchObject({ status: "error", hint });

  rmSync(repo.path(".git/codealmanac/journal"), { recursive: true });
  expect(await ingest()).toMatchObject({ status: "done" });
});

test.each([
  ["the old side of a page", (text) => text.replaceAll('"before"', '"befxre"')],
  ["the new side of a page", (text) => text.replaceAll('"after"', '"aftxr"')],
])("a record that still parses, but has lost %s, undoes nothing", async (_, spoil) => {
  const { repo, app, cwd, second } = await twoRuns();
  const path = `${folderOf(second)}/run.json`;
  repo.write({ [path]: spoil(repo.read(path)) });
  expect(await failure(app.runs.undo({ cwd }))).toMatchObject({ code: "state-damaged" });
  expect(repo.read(BILLING)).toBe(EXTENDED);
  expect(await stateCheck(app, cwd)).toMatchObject({ status: "warning" });
});

test("a damaged list of written files stops an undo before it writes", async () => {
  const { repo, app, cwd, second } = await twoRuns();
  repo.write({ ".git/codealmanac/written.json": "{" });
  expect(await failure(app.runs.undo({ cwd }))).toMatchObject({ code: "state-damaged" });
  expect(repo.read(BILLING)).toBe(EXTENDED);
  rmSync(repo.path(".git/codealmanac/written.json"));
  expect(await app.runs.undo({ cwd })).toMatchObject({ id: second.id, status: "undone" });
});

test("a journal that is altered but still parses is not finished until it is restored", async () => {
  const repo = createProject();
  const { app } = writing(repo, {});
  const { tree } = await locateGitProject({ repository: createGitRepository() }, repo.dir);
  const original = repo.read(BILLING);
  const edit = { path: BILLING, before: Buffer.from(original), after: Buffer.from(EXTENDED) };
  const moving = { staging: ".codealmanac-applying-0", files: [{ at: 0, removal: false }] };
  const edits = storeEdits(journalDir(tree), [edit]);
  writeJournal(tree, { project: "", wikiDir: ".almanac", edits, goal: "after", moving });
  const path = ".git/codealmanac/journal/journal.json";
  const whole = repo.read(path);

  repo.write({ [path]: whole.replace('"after":', '"aftxr":') });
  expect(await stateCheck(app, repo.dir)).toMatchObject({ status: "error" });
  expect(repo.read(BILLING)).toBe(original);

  repo.write({ [path]: whole });
  expect(await stateCheck(app, repo.dir)).toMatchObject({ status: "ok" });
  expect(repo.read(BILLING)).toBe(EXTENDED);
});

test("doctor leaves a folder that is missing to the check of the wiki", async () => {
  const repo = createProject();
  const { checks } = await doctor({ repository: createGitRepository() }, { cwd: repo.path("absent") });
  const names = checks.map(({ name }) => name);
  expect(names).toContain("wiki");
  expect(names.filter((name) => ["state", "instructions"].includes(name))).toEqual([]);
});
