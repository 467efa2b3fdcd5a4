// PROPERTY_CASES cases are played, with seeds that count up from PROPERTY_SEED.
import { rmSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { AlmanacError } from "@codealmanac/core";
import { expect, inject, test } from "vitest";
import { createChance } from "../../../../test-support/chance.js";
import { createFolder } from "../../../../test-support/repo.js";
import { createProject, PAGES, withAgent } from "../../../../test-support/wiki.js";
import { actAsAgent, actAsUser, longPage } from "./actors.js";
import { draftOf, expectLanded, expectOnly, expectOwnCommit } from "./oracle.js";
import { filesOf, snapshot } from "./snapshot.js";

const { PROPERTY_SEED, PROPERTY_CASES } = process.env;
const FIRST = Number(PROPERTY_SEED ?? 1);
const CASES = Number(PROPERTY_CASES ?? (inject("isSweep") ? 15 : 2));
const OUTCOMES = [
  "run: done",
  "run: proposed",
  "run: harness-failed",
  "run: outside-change",
  "run: conflict",
  "apply: done",
  "undo: undone",
  "undo: conflict",
  "merged",
  "committed",
];

const counts = {};
const count = (outcome) => {
  counts[outcome] = (counts[outcome] ?? 0) + 1;
};

/** The run that `promise` ends with, if any, and whether it ended well. */
async function outcomeOf(step, promise) {
  const { run, error } = await promise.then(
    (run) => ({ run }),
    (error) => ({ run: error.run, error }),
  );
  if (error && (!(error instanceof AlmanacError) || error.code === "unexpected")) throw error;
  count(`${step}: ${error?.code ?? run.status}`);
  return { run, error };
}

async function playRound(chance, repo) {
  const cwd = repo.dir;
  const misbehaves = chance.odds(0.4);
  let [base, draft, before] = [undefined, [], undefined];
  const { app, harness } = withAgent(repo, () => {}, { confined: chance.odds(0.85) });
  // The fake would turn a nonsense result into a sound one.
  harness.run = async (request) => {
    const copy = createFolder({}, request.cwd);
    base ??= filesOf(copy);
    userActs();
    try {
      return actAsAgent(chance, copy, misbehaves);
    } finally {
      draft = draftOf(base, filesOf(copy));
    }
  };
  const userActs = () => {
    actAsUser(chance, repo);
    before = snapshot(repo);
  };
  function judge({ run }) {
    const after = snapshot(repo);
    if (run?.status !== "done") return expectOnly([], before, after);
    if (run.commit) count("committed");
    const expected = run.commit ? expectOwnCommit(repo, run.commit, before, after) : before;
    const paths = draft.map(({ path }) => path);
    expectOnly(paths, expected, after);
    if (expectLanded(draft, before, after)) count("merged");
    const changed = paths.filter((path) => before.files[path]?.text !== after.files[path]?.text);
    expect(run.changes.map(({ path }) => path).sort()).toEqual(changed.sort());
    return { changed, old: before.files, landed: after.files };
  }

  userActs();
  const mode = chance.pick([{}, {}, { dryRun: true }, { commit: true }]);
  const request = { cwd, inputs: ["note.md"], allowDirty: chance.odds(0.9), ...mode };
  const first = await outcomeOf("run", app.workflows.ingest.run(request));
  let landing = judge(first);
  if (!first.run) return;
  const { id } = first.run;
  if (!mode.commit) expect(first.run.commit).toBeUndefined();
  expect((await app.runs.show({ cwd, id })).status).toBe(first.run.status);

  if (!landing && chance.odds(0.8)) {
    userActs();
    const flags = { force: chance.odds(0.8), commit: chance.odds(0.4) };
    landing = judge(await outcomeOf("apply", app.runs.apply({ cwd, id, ...flags })));
  }
  if (landing && chance.odds(0.6)) {
    userActs();
    const { changed, old, landed } = landing;
    const texts = (files) => changed.map((path) => files[path]?.text);
    const touched = changed.some((path) => before.files[path]?.text !== landed[path]?.text);
    const { error } = await outcomeOf("undo", app.runs.undo({ cwd, id }));
    expect(error?.code).toBe(touched ? "conflict" : undefined);
    const after = snapshot(repo);
    expectOnly(touched ? [] : changed, before, after);
    if (!touched) expect(texts(after.files)).toEqual(texts(old));
  }
}

test.each(Array.from({ length: CASES }, (_, at) => FIRST + at))(
  "the user's work survives, and the wiki is whole (PROPERTY_SEED=%i PROPERTY_CASES=1)",
  async (seed) => {
    const chance = createChance(seed);
    const repo = createProject({
      ".gitignore": "*.env\n",
      [`${PAGES}/billing.md`]: longPage("Billing"),
      [`${PAGES}/queues.md`]: longPage("Queues"),
    });
    for (let round = 0; round < 2; round++) await playRound(chance, repo);
    for (const dir of [repo.dir, join(homedir(), ".cache")]) rmSync(dir, { recursive: true, force: true });
    count("cases passed");
  },
);

// A handful of cases from another seed may miss an outcome by chance.
if (CASES >= 200 || (inject("isSweep") && !(PROPERTY_SEED || PROPERTY_CASES)))
  test("the cases cover the outcomes", () => {
    if (PROPERTY_CASES)
      process.stdout.write(`seed ${FIRST}, ${CASES} cases: ${JSON.stringify(counts, null, 2)}\n`);
    expect(Object.keys(counts)).toEqual(expect.arrayContaining(OUTCOMES));
  });
