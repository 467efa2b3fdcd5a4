/** A word of the query, and the offsets in a page's body at which it stands, in order. */
export interface Sighting {
  weight: number;
  places: number[];
}

// In characters: about eight words, and about two sentences.
const NEAR = 50;
const PASSAGE = 300;

/** For each two neighbours in the query, how often the first stands near the second. */
export function nearPairs(words: Sighting[]): { weight: number; count: number }[] {
  return words.flatMap((first, at) => {
    const second = words[at + 1];
    if (!second) return [];
    let next = 0;
    let count = 0;
    for (const place of first.places) {
      while ((second.places[next] ?? Infinity) < place - NEAR) next++;
      const other = second.places[next] ?? Infinity;
      if (other !== place && other <= place + NEAR) count++;
    }
    return [{ weight: Math.min(first.weight, second.weight), count }];
  });
}

/** The greatest weight of different words that one passage holds. */
export function bestPassage(words: Sighting[]): number {
  // A word adds its weight to every passage that starts within a stretch before it.
  const steps = new Map<number, number>();
  for (const { weight, places } of words) {
    for (let at = 0; at < places.length; at++) {
      const start = (places[at] ?? 0) - PASSAGE;
      while ((places[at + 1] ?? Infinity) - (places[at] ?? 0) <= PASSAGE) at++;
      const end = places[at] ?? 0;
      steps.set(start, (steps.get(start) ?? 0) + weight).set(end, (steps.get(end) ?? 0) - weight);
    }
  }
  let held = 0;
  let best = 0;
  for (const offset of Int32Array.from(steps.keys()).sort()) {
    held += steps.get(offset) ?? 0;
    best = Math.max(best, held);
  }
  return best;
}
