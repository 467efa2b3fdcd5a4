/** What one rule saw. Matches of different rules may overlap. */
export interface Match {
  kind: string;
  start: number;
  end: number;
}

/** Groups the matches that overlap. The groups are in order of position, and each keeps the order given. */
export function overlapping<Found extends Match>(matches: Found[]): Found[][] {
  const groupOf = new Map<Found, Found[]>();
  let group: Found[] = [];
  let end = 0;
  for (const match of matches.toSorted((a, b) => a.start - b.start)) {
    if (match.start >= end) group = [];
    end = Math.max(end, match.end);
    groupOf.set(match, group);
  }
  for (const match of matches) groupOf.get(match)?.push(match);
  return [...new Set(groupOf.values())];
}

/** Joins overlapping matches, so that no part of either is left. The first gives the kind. */
export function mergeMatches(matches: Match[]): Match[] {
  return overlapping(matches).map((group) =>
    group.reduce((a, b) => ({
      kind: b.start < a.start ? b.kind : a.kind,
      start: Math.min(a.start, b.start),
      end: Math.max(a.end, b.end),
    })),
  );
}
