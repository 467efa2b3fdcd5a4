import type { Page } from "./model.js";

// Scripts without spaces count by the character.
const WORD =
  /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]|(?:(?![\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}])[\p{L}\p{N}\p{M}])+/gu;

/** How often a page has each word, in lower case. */
export interface Words {
  total: number;
  counts: Map<string, number>;
}

/** The words of a text in order, in lower case. */
export const wordsIn = (text: string): string[] => text.toLowerCase().match(WORD) ?? [];

/** Counts the words of a page's body. */
export function wordsOf({ body }: Page): Words {
  const words = wordsIn(body);
  const counts = new Map<string, number>();
  for (const word of words) counts.set(word, (counts.get(word) ?? 0) + 1);
  return { total: words.length, counts };
}

/** How many of the words `before` are not among those `after`, in any order. */
export function wordsLost(before: Words, after: Words): number {
  let lost = 0;
  for (const [word, count] of before.counts) lost += Math.max(0, count - (after.counts.get(word) ?? 0));
  return lost;
}
