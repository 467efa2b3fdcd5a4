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
/** Rewording one short sentence is an ordinary edit, even on a page that has no other, while some of it survives. */
const FEWEST_LOST_WORDS = 8;
/** A shorter text is a placeholder, which may be replaced whole. */
const FEWEST_REPLACED_WORDS = 4;
/** Beside code or a table, a page often has one sentence that introduces it, and rewording that is an ordinary edit. */
const FEWEST_LOST_PROSE_WORDS = 16;

/** Each argument is a list of paragraphs, as plain text. */
export function losesMostOf(before: string[], after: string[]): boolean {
  const { total, lost, written } = countLoss(before, after);
  if (lost === total && total >= FEWEST_REPLACED_WORDS && !sharesHalf(before, after)) return true;
  return lost > total / 2 && (lost >= FEWEST_LOST_WORDS || written < total / 2);
}

/** A page's sentences are judged alone too, since a long listing that is kept would outweigh them all. */
export function losesMostProse(prose: string[], after: string[]): boolean {
  const { total, lost } = countLoss(prose, after);
  return lost > total / 2 && lost >= FEWEST_LOST_PROSE_WORDS;
}

/** One corrected word can break every phrase of a short sentence, so there single words count too. */
function sharesHalf(before: string[], after: string[]): boolean {
  const [old, written] = [before.flatMap(wordsIn), new Set(after.flatMap(wordsIn))];
  return old.filter((word) => written.has(word)).length >= old.length / 2;
}

function countLoss(before: string[], after: string[]) {
  const [old, written] = [before.map(wordsIn), after.flatMap(wordsIn)];
  const phrases = phrasesIn(written);
  const total = old.reduce((sum, words) => sum + words.length, 0);
  const lost = total - old.reduce((sum, words) => sum + surviving(words, phrases), 0);
  return { total, lost, written: written.length };
}

/** How often each phrase occurs. The shorter ones are for paragraphs that have fewer words, such as a list's items. */
function phrasesIn(words: string[]): Map<string, number> {
  const phrases = new Map<string, number>();
  for (let at = 0; at < words.length; at++) {
    for (let size = 1; size <= PHRASE_WORDS && at + size <= words.length; size++) {
      const phrase = words.slice(at, at + size).join(" ");
      phrases.set(phrase, (phrases.get(phrase) ?? 0) + 1);
    }
  }
  return phrases;
}

/** Uses up the phrases that it finds, so that one kept row of a table does not stand for all the rows like it. */
function surviving(words: string[], phrases: Map<string, number>): number {
  const size = Math.min(PHRASE_WORDS, words.length);
  const kept = new Uint8Array(words.length);
  for (let at = 0; at + size <= words.length; at++) {
    const phrase = words.slice(at, at + size).join(" ");
    const left = phrases.get(phrase) ?? 0;
    if (left === 0) continue;
    phrases.set(phrase, left - 1);
    kept.fill(1, at, at + size);
  }
  return kept.reduce((sum, each) => sum + each, 0);
}
