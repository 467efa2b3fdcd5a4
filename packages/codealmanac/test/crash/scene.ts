import { cpSync, readdirSync, statSync } from "node:fs";
import { expect } from "vitest";
import { cli } from "../../../../test-support/cli.js";
import { createFolder } from "../../../../test-support/repo.js";
import { createProject, PAGES, page, writing } from "../../../../test-support/wiki.js";

const text = (title, first) => page(title, `${first}\n\nThe middle stays.\n\nThe end stays.`);
export const [ADDED, FIRST, GONE, LAST] = ["a/added", "billing", "gone", "queues"].map(
  (name) => `${PAGES}/${name}.md`,
);
export const BEFORE = {
  [FIRST]: text("Billing", "Old words."),
  [GONE]: text("Gone", "Old words."),
  [LAST]: text("Queues", "Old words."),
};
export const AFTER = {
  [ADDED]: text("Added", "New words."),
  [FIRST]: text("Billing", "New words."),
  [LAST]: text("Queues", "New words."),
};

/** A project with a proposal that adds, modifies and deletes pages. */
export async function createProposal() {
  const repo = createProject(BEFORE);
  await writing(repo, { ...AFTER, [GONE]: "" }).ingest({ dryRun: true });
  return repo;
}

export function clone(repo) {
  const copy = createFolder();
  cpSync(repo.dir, copy.dir, { recursive: true });
  return copy;
}

export const withFault = (repo, args, fault) =>
  cli(repo.dir, args, {
    env: { FAULT: JSON.stringify(fault) },
    nodeArgs: ["--import", new URL("./fault.mjs", import.meta.url).href],
  });

/** A clone of `repo`, in which the command was killed. */
export async function killed(repo, args, kill) {
  const copy = clone(repo);
  expect(await withFault(copy, args, { kill }), `a kill at ${kill}`).toMatchObject({ signal: "SIGKILL" });
  return copy;
}

/** The command's calls that match `pattern`. */
export async function callsOf(repo, args, pattern) {
  const notes = createFolder();
  expect(await withFault(clone(repo), args, { trace: notes.path("trace") })).toMatchObject({ code: 0 });
  const calls = notes.read("trace").trimEnd().split("\n");
  return calls.map((call, at) => ({ call, at })).filter(({ call }) => pattern.test(call));
}

/** Does `check` for each call, two at a time, and gives the distinct results. */
export async function sweep(calls, check) {
  const queue = [...calls];
  const results = new Set();
  async function work() {
    for (let next = queue.shift(); next; next = queue.shift()) {
      const { at, call } = next;
      const result = await check(at).catch((error) => {
        error.message = `at call ${at} (${call}): ${error.message}`;
        throw error;
      });
      results.add(result);
    }
  }
  await Promise.all([work(), work()]);
  return [...results].sort();
}

/** All that is in the wiki but its README. An empty folder is listed too, as it would be a stray. */
export function wikiOf(repo) {
  const paths = readdirSync(repo.path(".almanac"), { recursive: true }).map((name) => `.almanac/${name}`);
  const entries = paths.flatMap((path) => {
    if (statSync(repo.path(path)).isFile())
      return path === ".almanac/README.md" ? [] : [[path, repo.read(path)]];
    return readdirSync(repo.path(path)).length === 0 ? [[path, "an empty folder"]] : [];
  });
  return Object.fromEntries(entries);
}

export const READ = ["search", "words", "--json"];

/** One read leaves the wiki on one side and nothing behind. Gives the side, and the latest run's status. */
export async function expectSettled(repo, sides = { before: BEFORE, after: AFTER }) {
  const read = await cli(repo.dir, READ);
  expect(read.code, read.stderr).toBe(0);
  const side = repo.has(ADDED) ? "after" : "before";
  expect(wikiOf(repo)).toEqual(sides[side]);
  expect(read.json.some(({ title }) => title === "Added")).toBe(side === "after");
  expect(repo.git("status", "--porcelain", "--ignored", "--", ".", ":!.almanac")).toBe("");
  expect(repo.has(".git/codealmanac/journal")).toBe(false);

  const { app } = writing(repo, {});
  const [run] = await app.runs.list({ cwd: repo.dir });
  // Only a command that has got the lock looks for the run.
  await expect(app.runs.discard({ cwd: repo.dir, id: "absent" })).rejects.toMatchObject({
    code: "run-not-found",
  });
  return `${side}, ${run?.status ?? "no run"}`;
}
