/** What one rule saw. Matches of different rules may overlap. */
export interface Match {
  kind: string;
  start: number;
  end: number;
}

/** Joins overlapping matches, so that no part of either is left. The first gives the kind. */
export function mergeMatches(matches: Match[]): Match[] {
  const merged: Match[] = [];
  for (const match of [...matches].sort((a, b) => a.start - b.start)) {
    const last = merged.at(-1);
    if (last && match.start < last.end) last.end = Math.max(last.end, match.end);
    else merged.push({ ...match });
  }
  return merged;
}
