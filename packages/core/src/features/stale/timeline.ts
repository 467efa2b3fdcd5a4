import type { Commit } from "../../ports/history.js";

/** When a claim was last known to be true. */
export interface Baseline {
  commit: string;
  /** Commits authored later than this were unknown to the writer, even if a rebase has put them first. */
  time: number;
  /** It was written in the work tree, on top of `commit`, and so knows what is uncommitted there. */
  inWorkTree?: boolean;
}

export type Timeline = ReturnType<typeof createTimeline>;

export function createTimeline(commits: Commit[]) {
  const position = new Map(commits.map(({ id }, at) => [id, at]));
  const parents = commits.map((commit) => commit.parents.flatMap((id) => position.get(id) ?? []));
  const reached = new Map<string, Uint8Array>();

  /** Whether `commit` is `tip` or one of its ancestors. */
  function leadsTo(commit: string, tip: string): boolean {
    let marks = reached.get(tip);
    if (!marks) {
      marks = new Uint8Array(commits.length);
      const start = position.get(tip) ?? commits.length;
      marks[start] = 1;
      for (let at = start; at < commits.length; at++) {
        if (marks[at]) for (const parent of parents[at] ?? []) marks[parent] = 1;
      }
      reached.set(tip, marks);
    }
    return marks[position.get(commit) ?? -1] === 1;
  }

  const timeOf = (commit: string) => commits[position.get(commit) ?? -1]?.time ?? 0;
  return {
    head: commits[0]?.id,
    leadsTo,
    timeOf,
    /** Whether the writer at `baseline` cannot have known of `commit`. */
    isNews: (commit: string, baseline: Baseline) =>
      !leadsTo(commit, baseline.commit) ||
      (timeOf(commit) > baseline.time && (commit !== baseline.commit || baseline.inWorkTree === true)),
  };
}
