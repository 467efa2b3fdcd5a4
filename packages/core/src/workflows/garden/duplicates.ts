/** The hashes of a text's runs of three words, ascending, each once. */
export type Shingles = Uint32Array;

export interface Twins {
  /** Positions in the list that was given. */
  first: number;
  second: number;
  /** Of the runs of words in either page, the share that is in both. */
  overlap: number;
}

// Scripts without spaces count by the character.
const WORD = /[\u3040-\u30ff\u3400-\u9fff]|[^\s!-/:-@[-`{-~\u3000-\u30ff\u3400-\u9fff]+/g;
const LEAST_OVERLAP = 0.5;
/** Shorter pages are alike by accident. */
const FEWEST_SHINGLES = 30;
const SKETCH = 32;
const FEWEST_SHARED = 8;
/** Bounds the work that a phrase on every page can cause. */
const MOST_HOLDERS = 16;

export function shinglesOf(text: string): Shingles {
  const words = (text.toLowerCase().match(WORD) ?? []).map(hashOf);
  const hashes = new Uint32Array(Math.max(0, words.length - 2));
  for (let at = 0; at < hashes.length; at++)
    hashes[at] = mix(mix(mix(words[at] ?? 0) ^ (words[at + 1] ?? 0)) ^ (words[at + 2] ?? 0));
  return hashes.sort().filter((hash, at) => at === 0 || hash !== hashes[at - 1]);
}

/**
 * For each text, the earlier one that it most nearly repeats, if any. Texts that are alike share most of
 * their smallest hashes (a bottom-k sketch), so only those few pairs are compared in full.
 */
export function findTwins(texts: Shingles[], mayPair: (first: number, second: number) => boolean): Twins[] {
  const holders = new Map<number, number[]>();
  return texts.flatMap((own, second) => {
    if (own.length < FEWEST_SHINGLES) return [];
    const shared = new Map<number, number>();
    for (const hash of own.subarray(0, SKETCH)) {
      const earlier = holders.get(hash) ?? [];
      for (const first of earlier) shared.set(first, (shared.get(first) ?? 0) + 1);
      holders.set(hash, [...earlier.slice(1 - MOST_HOLDERS), second]);
    }
    return [...shared]
      .filter(([, count]) => count >= FEWEST_SHARED)
      .map(([first]) => ({ first, second, overlap: overlapOf(texts[first] ?? own, own) }))
      .filter(({ first, overlap }) => overlap >= LEAST_OVERLAP && mayPair(first, second))
      .sort((a, b) => b.overlap - a.overlap)
      .slice(0, 1);
  });
}

function overlapOf(a: Shingles, b: Shingles): number {
  let both = 0;
  for (let i = 0, j = 0; i < a.length && j < b.length; ) {
    const gap = (a[i] ?? 0) - (b[j] ?? 0);
    if (gap === 0) both++;
    if (gap <= 0) i++;
    if (gap >= 0) j++;
  }
  return both / (a.length + b.length - both);
}

/** FNV-1a. */
function hashOf(word: string): number {
  let hash = 0x811c9dc5;
  for (let at = 0; at < word.length; at++) hash = Math.imul(hash ^ word.charCodeAt(at), 0x01000193);
  return hash;
}

function mix(value: number): number {
  const spread = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  return Math.imul(spread ^ (spread >>> 13), 0xc2b2ae35);
}
