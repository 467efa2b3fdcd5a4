import type { IndexQuery, TermCounts } from "@codealmanac/core";
import type { Database } from "../store/database.js";
import type { Lexicon } from "./language.js";
import type { ParsedQuery } from "./query.js";

export interface QueryTerm {
  text: string;
  /** Higher for a term that fewer pages hold. */
  weight: number;
}

// Each costs a scan of part of the vocabulary.
const MOST_GUESSES = 4;
const SURE_LENGTH = 10;

const pagesIn = (database: Database) => database.select<number>("SELECT count(*) AS json FROM pages")[0] ?? 0;
const holdersIn = (database: Database, lexicon: Lexicon, term: string) =>
  database.select<number>(
    "SELECT count(*) AS json FROM words WHERE words MATCH ?",
    lexicon.match([term]),
  )[0] ?? 0;

export const countTerms = (database: Database, lexicon: Lexicon, { terms }: ParsedQuery): TermCounts => ({
  pages: pagesIn(database),
  holders: new Map(terms.map((term) => [term, holdersIn(database, lexicon, term)])),
});

/** The terms that some page holds, weighted by rarity, with the nearest word in place of a typo. */
export function weighTerms(
  database: Database,
  lexicon: Lexicon,
  { terms, correctable }: ParsedQuery,
  { onCorrection, counts }: Pick<IndexQuery, "onCorrection" | "counts">,
): QueryTerm[] {
  const total = counts?.pages ?? pagesIn(database);
  // A word that another of the wikis holds is no typo.
  const holdersOf = (term: string) => counts?.holders.get(term) || holdersIn(database, lexicon, term);
  const weights = new Map<string, number>();
  let guesses = 0;
  for (const typed of terms) {
    let used = typed;
    let holders = holdersOf(typed);
    if (holders === 0 && correctable.has(typed) && guesses++ < MOST_GUESSES) {
      used =
        lexicon.nearestWord(typed, holdersOf) ??
        variantsOf(typed).find((variant) => holdersOf(variant) > 0) ??
        typed;
      holders = holdersOf(used);
      if (holders > 0) onCorrection?.({ typed: lexicon.spellingOf(typed), used: lexicon.spellingOf(used) });
    }
    // Unlike FTS5's own, this stays above zero for a word that most pages hold.
    const rarity = Math.log(1 + (total - holders + 0.5) / (holders + 0.5));
    // The shorter the word, the likelier that it was spelled right and the guess is another word.
    const trust = used === typed ? 1 : Math.min(1, typed.length / SURE_LENGTH);
    if (holders > 0) weights.set(used, rarity * trust);
  }
  return [...weights].map(([text, weight]) => ({ text, weight }));
}

/** The wiki may write the word as two, or as a plural that stemming keeps apart from it, like "statuses". */
function variantsOf(word: string): string[] {
  if (!/^[a-z]{4,30}$/.test(word)) return [];
  const joints = Array.from({ length: Math.max(0, word.length - 5) }, (_, at) => at + 3);
  const splits = joints.map((at) => `${word.slice(0, at)} ${word.slice(at)}`);
  return word.endsWith("s") ? [`${word}es`, ...splits] : splits;
}
