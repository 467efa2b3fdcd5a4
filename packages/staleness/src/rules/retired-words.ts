// A word that fades in one file has usually just moved, or is a common one. But if that file alone has lost more
// uses than the whole repository still has, the thing itself was taken out, as when the feature "proposals" is
// removed. Every passage of the page that speaks of it is then in doubt, whichever file it cites.
import type { Term } from "../code/terms.js";
import { groupBy } from "../memo.js";
import { isCode } from "../names/file-kinds.js";
import type { Claim } from "./evidence.js";
import type { Suspicion } from "./suspicion.js";
import type { WorkTreeFinds } from "./work-tree-search.js";

/** With fewer lost uses than this, a rare word is as likely to have been one variable's name. */
const FEWEST_LOST = 10;

/** A faded word, and how many uses in the repository show that it is still alive. */
export interface FadedWord {
  suspicion: Suspicion;
  term: Term;
  enough: number;
}

export function fadedWords(suspicions: Suspicion[]): FadedWord[] {
  return suspicions.flatMap((suspicion) => {
    const {
      signal,
      was,
      now,
      losses: [loss],
    } = suspicion;
    const [term] = loss?.inquiry.terms ?? [];
    const enough = Number(was) - Number(now);
    const isCandidate =
      signal === "word-faded" &&
      enough >= FEWEST_LOST &&
      term?.startsWith("word:") &&
      isCode(loss?.paths[0] ?? "");
    return isCandidate && term ? { suspicion, term, enough } : [];
  });
}

export function retiredWords(faded: FadedWord[], claims: Claim[], { uses }: WorkTreeFinds): Suspicion[] {
  const retired = faded
    .filter(({ term, enough }) => (uses.get(term)?.count ?? enough) < enough)
    .map(({ suspicion }) => suspicion);
  const byPage = groupBy(retired, ({ claim }) => claim.document.path);
  return claims.flatMap((claim) => {
    const spoken = (byPage.get(claim.document.path) ?? []).filter(({ what }) =>
      claim.statements.words().includes(what),
    );
    return [...groupBy(spoken, ({ what }) => what).values()].map((alike): Suspicion => {
      const found = alike.find((each) => each.claim === claim) ?? alike[0];
      return {
        ...found,
        claim,
        level: "suspect",
        losses: found.losses.map((loss) => ({ ...loss, baseline: claim.baseline })),
      };
    });
  });
}
