import type { Commit } from "@codealmanac/staleness";

/**
 * For each commit that a merge brought in, the innermost such merge. A branch that has merged the main line in thus
 * still tells the main line's pull requests apart. `commits` has parents before children.
 */
export function mergedBy(commits: Commit[]): Map<string, string> {
  const unplaced = new Map(commits.map((commit) => [commit.id, commit]));
  const merges = new Map<string, string>();
  // Each is the tip of a line of first parents. The oldest merge's side is taken first, so it is pushed last.
  const tips: { tip?: string; merge?: string }[] = [{ tip: commits.at(-1)?.id }];
  for (let next = tips.pop(); next; next = tips.pop()) {
    for (let commit = unplaced.get(next.tip ?? ""); commit; commit = unplaced.get(commit.parents[0] ?? "")) {
      unplaced.delete(commit.id);
      if (next.merge) merges.set(commit.id, next.merge);
      for (const tip of commit.parents.slice(1)) tips.push({ tip, merge: commit.id });
    }
  }
  return merges;
}
