// Finds where the position starts once a squash, a rebase or an amend has replaced that commit.
//
//   main    A - B - M - squash      `build` ran at D, so the lineage is D, C, B, A. The nearest that is left is B.
//                \                  Starting at the squash, which brought the position's file, would lose M.
//   branch        C - D - wiki

import type { Commit } from "@codealmanac/staleness";
import type { CommitLog } from "../../ports/commit-log.js";
import { digest } from "../../project/files/disk.js";
import type { GitProject } from "../../project/git-project.js";
import type { Ancestor, PositionStart } from "../../project/seen-files.js";

/** Few branches are longer, and each ancestor is one more line in the file. */
const MOST_ANCESTORS = 50;

/** A rebase keeps the author's time and the message. */
async function marked(log: CommitLog, { tree }: GitProject, commits: Commit[]): Promise<Ancestor[]> {
  const ids = commits.map(({ id }) => id);
  const messages = new Map((await log.messages(tree, ids)).map(({ id, message }) => [id, message]));
  return commits.map(({ id, time }) => ({ id, time, mark: digest(messages.get(id) ?? "").slice(0, 8) }));
}

/** What the position notes of a new start. */
export async function startAt(
  log: CommitLog,
  project: GitProject,
  graph: Map<string, Commit>,
  start: string,
): Promise<PositionStart> {
  const line: Commit[] = [];
  let commit = graph.get(start);
  for (; commit && line.length < MOST_ANCESTORS; commit = graph.get(commit.parents[0] ?? ""))
    line.push(commit);
  return { start, lineage: await marked(log, project, line) };
}

/** The ids of those `commits` that are rebased copies of the `replaced` ancestors. */
export async function copiesOf(
  log: CommitLog,
  project: GitProject,
  replaced: Ancestor[],
  commits: Commit[],
): Promise<string[]> {
  const times = new Set(replaced.map(({ time }) => time));
  const signs = new Set(replaced.map(({ time, mark }) => `${time} ${mark}`));
  const candidates = commits.filter(({ time }) => times.has(time));
  // An ancestor has one copy, so a later commit that only looks the same is still read.
  return (await marked(log, project, candidates))
    .filter(({ time, mark }) => signs.delete(`${time} ${mark}`))
    .map(({ id }) => id);
}
