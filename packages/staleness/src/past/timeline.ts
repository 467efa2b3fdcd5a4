import type { Commit } from "../checkout.js";

/** When a passage was last known to be true. */
export interface Baseline {
  commit: string;
  /** Commits authored later than this were unknown to the writer, even if a rebase has put them first. */
  time: number;
  /** It was verified in the work tree, on top of `commit`, and so with all that is uncommitted there. */
  inWorkTree?: boolean;
}

export type Timeline = ReturnType<typeof createTimeline>;

/** `commits` has children before parents. */
export function createTimeline(commits: Commit[]) {
  const position = new Map(commits.map(({ id }, at) => [id, at]));
  const parents = commits.map((commit) => commit.parents.flatMap((id) => position.get(id) ?? []));
  const reached = new Map<string, Uint8Array>();

  /** Marks `tip` and its ancestors, by position. */
  function ancestryOf(tip: string): Uint8Array {
    let marks = reached.get(tip);
    if (marks) return marks;
    marks = new Uint8Array(commits.length);
    const start = position.get(tip) ?? commits.length;
    marks[start] = 1;
    for (let at = start; at < commits.length; at++)
      if (marks[at]) for (const parent of parents[at] ?? []) marks[parent] = 1;
    reached.set(tip, marks);
    return marks;
  }

  /** Whether `commit` is `tip` or one of its ancestors. */
  const leadsTo = (commit: string, tip: string) => ancestryOf(tip)[position.get(commit) ?? -1] === 1;
  const timeOf = (commit: string) => commits[position.get(commit) ?? -1]?.time ?? 0;
  const isLate = (commit: string, baseline: Baseline) =>
    timeOf(commit) > baseline.time && (commit !== baseline.commit || baseline.inWorkTree === true);

  return {
    ids: commits.map(({ id }) => id),
    leadsTo,
    timeOf,
    /** Counts from the first commit, so that new commits change nobody's number. */
    numberOf: (commit: string) => commits.length - (position.get(commit) ?? 0),
    /** Whether the writer at `baseline` cannot have known of `commit`. */
    isNews: (commit: string, baseline: Baseline) =>
      !leadsTo(commit, baseline.commit) || isLate(commit, baseline),
    /** The commit before the first one that a rebase, or a late commit of the page, has put ahead of `baseline`. */
    beforeLateCommits(baseline: Baseline): string | undefined {
      const marks = ancestryOf(baseline.commit);
      const first = commits.findLast(
        ({ id, time, parents }, at) =>
          marks[at] && time > baseline.time && parents.length > 0 && isLate(id, baseline),
      );
      return first?.parents[0];
    },
  };
}
