import type { Term } from "../code/terms.js";
import { groupBy } from "../memo.js";
import { isProse } from "../names/file-kinds.js";
import type { Claim } from "./evidence.js";
import type { Comparison } from "./readings.js";
import { lossOfTerm, type Suspicion } from "./suspicion.js";

/** A term has faded if a file used it at least this often, or a borrowed file twice as often, and now uses it at most a fifth as often. */
export const FEWEST_USES = 5;
const FADED_SHARE = 1 / 5;

/** The names, words and phrases of a passage that its files held when it was written, and have lost. */
export function leftTerms(claim: Claim, comparisons: Comparison[], leads: boolean): Suspicion[] {
  if (comparisons.every(({ dropped }) => dropped.size === 0)) return [];
  const inCode = leftIn(
    claim,
    comparisons.filter(({ file }) => !isProse(file.path)),
    leads,
  );
  // A document is reworded all the time, so whatever leaves one is only a lead.
  const inProse = leftIn(
    claim,
    claim.borrowed ? [] : comparisons.filter(({ file }) => isProse(file.path)),
    leads,
  );
  return [...inCode, ...inProse.map((each): Suspicion => ({ ...each, level: "lead" }))];
}

function leftIn(claim: Claim, comparisons: Comparison[], leads: boolean): Suspicion[] {
  const changed = comparisons.filter(({ dropped }) => dropped.size > 0);
  if (changed.length === 0) return [];
  const { identifiers, tokens, plainNames, words, phrases } = claim.statements;
  const names = [...identifiers, ...tokens, ...plainNames];

  /** A term that has only moved to another of the passage's files has not left. */
  function left(term: Term, found: Pick<Suspicion, "level" | "signal" | "what">): Suspicion[] {
    const holders = changed.filter(({ dropped }) => dropped.has(term));
    if (holders.length === 0 || comparisons.some(({ now }) => now?.counts[term])) return [];
    return [{ ...found, claim, losses: holders.map(({ file }) => lossOfTerm(claim, file.paths, term)) }];
  }

  function faded(term: Term, what: string, fewest: number, share: number): Suspicion[] {
    return changed.flatMap((each) => {
      const { was = 0, now = 0 } = each.dropped.get(term) ?? {};
      if (was < fewest || now > was * share) return [];
      const losses = [lossOfTerm(claim, each.file.paths, term, Math.floor(was * share))];
      return { claim, level: "lead", signal: "word-faded", what, was: String(was), now: String(now), losses };
    });
  }

  // A passage means the name in this very file only if it cites the file, and does not say `Type::name`.
  const isQualified = (name: string) => claim.passage.spans.some((span) => span.includes(`::${name}`));
  const levelOf = (name: string) => (claim.borrowed || isQualified(name) ? "lead" : "suspect");
  return [
    ...names.flatMap((what) => left(`name:${what}`, { level: levelOf(what), signal: "name-left", what })),
    ...words()
      .flatMap((what) =>
        faded(`word:${what}`, what, claim.borrowed ? 2 * FEWEST_USES : FEWEST_USES, FADED_SHARE),
      )
      .sort((a, b) => Number(b.was) - Number(a.was)),
    // A name says more than a word, so it is enough that half of its uses have gone.
    ...(claim.borrowed ? [] : names).flatMap((what) => faded(`name:${what}`, what, 2, 1 / 2)),
    // In a file that the passage cites itself, it is also a sign if a word that was there twice is there no more.
    ...(leads && !claim.borrowed ? words() : []).flatMap((what) => faded(`word:${what}`, what, 2, 0)),
    ...(leads ? phrases() : []).flatMap((what) =>
      left(`phrase:${what}`, { level: "lead", signal: "phrase-left", what }),
    ),
  ];
}

/** An identifier that another of the page's files still has may just be reached by a longer way now, so it is only a lead. */
export function weakenedIfMoved(comparisons: Map<Claim, Comparison[]>): (suspicion: Suspicion) => Suspicion {
  const byPage = groupBy(comparisons, ([{ document }]) => document.path);
  return (suspicion) => {
    const { signal, what, claim } = suspicion;
    const holdsName = ({ file, now }: Comparison) => !isProse(file.path) && now?.counts[`name:${what}`];
    const hasMoved =
      signal === "name-left" &&
      claim.statements.identifiers.includes(what) &&
      byPage.get(claim.document.path)?.some(([, own]) => own.some(holdsName));
    return hasMoved ? { ...suspicion, level: "lead" } : suspicion;
  };
}
