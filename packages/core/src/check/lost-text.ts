// Whether an edit throws a text away. Length cannot tell, since new sentences may be as long as the old ones, and
// single words cannot either, since any two texts on one subject share many. So a word survives only with its
// neighbours:
//
//   before  Never retry a refund, because it pays twice.
//   after   Never retry a refund: it charges the card twice.
//
// "never retry a" and "retry a refund" are in both, so four of the eight words survive. Moving sentences about,
// rewrapping them, or changing their marks and link targets loses nothing.

import { wordsIn } from "@codealmanac/wiki-format";

/** How many words in a row must be found again. */
const PHRASE_WORDS = 3;
/** Rewording one short sentence is an ordinary edit, even on a page that has no other. */
const FEWEST_LOST_WORDS = 8;

/** Each argument is a list of paragraphs, as plain text. */
export function losesMostOf(before: string[], after: string[]): boolean {
  const [old, written] = [before.map(wordsIn), after.flatMap(wordsIn)];
  const phrases = phrasesIn(written);
  const total = old.reduce((sum, words) => sum + words.length, 0);
  const lost = total - old.reduce((sum, words) => sum + surviving(words, phrases), 0);
  return lost > total / 2 && (lost >= FEWEST_LOST_WORDS || written.length < total / 2);
}

/** The shorter phrases are for paragraphs that have fewer words, such as the items of a list. */
function phrasesIn(words: string[]): Set<string> {
  const phrases = new Set<string>();
  for (let at = 0; at < words.length; at++) {
    for (let size = 1; size <= PHRASE_WORDS; size++) phrases.add(words.slice(at, at + size).join(" "));
  }
  return phrases;
}

function surviving(words: string[], phrases: Set<string>): number {
  const size = Math.min(PHRASE_WORDS, words.length);
  const kept = new Uint8Array(words.length);
  for (let at = 0; at + size <= words.length; at++) {
    if (phrases.has(words.slice(at, at + size).join(" "))) kept.fill(1, at, at + size);
  }
  return kept.reduce((sum, each) => sum + each, 0);
}
