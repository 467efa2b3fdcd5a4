// People's docs also put the terms of their subject in code spans, as in "a `SyntaxTree`". Some identifier may once
// have been spelled so, but if the code still speaks of syntax trees throughout, the passage need not have meant it.
import { type Term, wordsOf } from "../code/terms.js";
import type { Past } from "../past/past.js";
import type { Sought } from "./gone-names.js";
import type { Suspicion } from "./suspicion.js";
import { searchWorkTree } from "./work-tree-search.js";

const FEWEST_USES = 20;

/** Lowers a gone name of two words to `suspect` if they often stand together in the code, and no cited file held it. */
export async function weakenedIfCommon(
  past: Past,
  gone: Suspicion[],
  sought: Sought[],
  checkTime: () => void,
): Promise<Suspicion[]> {
  const uncited = sought.filter(
    ({ claim, citedHolders }) => claim.document.citesNothing && citedHolders.length === 0,
  );
  const phrases = gone.map(({ level, claim, what }): Term | undefined => {
    const words = wordsOf(what);
    const mayBeTerm =
      level === "broken" &&
      words.length === 2 &&
      uncited.some((each) => each.claim === claim && each.name === what);
    return mayBeTerm ? `phrase:${words.join(" ")}` : undefined;
  });
  const enough = new Map(phrases.flatMap((term) => (term ? [[term, FEWEST_USES] as const] : [])));
  const { uses } = await searchWorkTree(past, enough, checkTime);
  return gone.map((suspicion, at) => {
    const term = phrases[at];
    return term && (uses.get(term)?.count ?? 0) >= FEWEST_USES
      ? { ...suspicion, level: "suspect" }
      : suspicion;
  });
}
