import type { Commit } from "@codealmanac/staleness";

/** For each commit that a merge brought to the main line, that merge. `commits` has parents before children. */
export function mergedBy(commits: Commit[]): Map<string, string> {
  const unplaced = new Map(commits.map((commit) => [commit.id, commit]));
  const mainLine: Commit[] = [];
  for (let commit = commits.at(-1); commit; commit = unplaced.get(commit.parents[0] ?? ""))
    mainLine.push(commit);
  for (const { id } of mainLine) unplaced.delete(id);

  const merges = new Map<string, string>();
  for (const merge of mainLine.reverse()) {
    const ahead = merge.parents.slice(1);
    for (const id of ahead) {
      const commit = unplaced.get(id);
      if (!commit) continue;
      unplaced.delete(id);
      merges.set(id, merge.id);
      ahead.push(...commit.parents);
    }
  }
  return merges;
}
