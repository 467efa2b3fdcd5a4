// Finds where the position starts once a squash, a rebase or an amend has replaced that commit.
//
//   main    A - B - M - squash      `build` ran at D, so the lineage is D, C, B, A. The nearest that is left is B.
//                \                  Starting at the squash, which brought the position's file, would lose M.
//   branch        C - D - wiki

import type { Commit } from "@codealmanac/staleness";
import type { CommitLog } from "../../ports/commit-log.js";
import type { Repository } from "../../ports/repository.js";
import { type GitProject, toProjectPath, toTreePath } from "../../project/git-project.js";
import { createRelevanceTest } from "../../project/irrelevant-files.js";
import type { PositionStart } from "../../project/seen-files.js";
import { fingerprintOf } from "./rewrites.js";

/** Few branches are longer, and each ancestor is one more line in the file. */
const MOST_ANCESTORS = 50;

/** What the position notes of a new start. The fingerprints keep a rewritten C and D from being read as new. */
export async function startAt(
  { repository, log, project }: { repository: Repository; log: CommitLog; project: GitProject },
  start: string,
): Promise<PositionStart> {
  const { commits } = await repository.history.commits(project.tree);
  const graph = new Map(commits.map((commit) => [commit.id, commit]));
  const line: Commit[] = [];
  let commit = graph.get(start);
  for (; commit && line.length < MOST_ANCESTORS; commit = graph.get(commit.parents[0] ?? ""))
    line.push(commit);

  const irrelevance = await createRelevanceTest(repository, project);
  const fingerprints = new Map<string, number>();
  // A commit without a parent adds every file, and is never squashed onto another.
  const ids = line.filter(({ parents }) => parents.length > 0).map(({ id }) => id);
  await log.patches(project.tree, ids, { dir: toTreePath(project, "."), mayFetch: true }, (id, files) => {
    fingerprints.set(
      id,
      fingerprintOf(files.filter(({ path }) => !irrelevance(toProjectPath(project, path)))),
    );
  });
  return {
    start,
    lineage: line.map(({ id, time }) => ({ id, time, fingerprint: fingerprints.get(id) ?? 0 })),
  };
}
