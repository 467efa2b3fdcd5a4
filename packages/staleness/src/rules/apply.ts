import type { Term } from "../code/terms.js";
import { isCode } from "../names/file-kinds.js";
import type { ReadDocument } from "../passages/passages.js";
import type { Past } from "../past/past.js";
import { changedLines } from "./changed-lines.js";
import { changedValues } from "./changed-values.js";
import { weakenedIfCommon } from "./common-terms.js";
import type { Claim } from "./evidence.js";
import { goneNames, soughtNames, termsOfSought } from "./gone-names.js";
import { leftTerms, weakenedIfMoved } from "./left-terms.js";
import type { Comparison } from "./readings.js";
import { fadedWords, retiredWords } from "./retired-words.js";
import type { Suspicion } from "./suspicion.js";
import { searchWorkTree } from "./work-tree-search.js";

/** What a page's suspicions depend on, beyond its own evidence. */
export interface Dependencies {
  /** The files that hold its names and words. */
  witnesses: string[];
  /** It has a name or word that too few files hold, and that any file could bring back. */
  anyFile: boolean;
}

/** Applies every rule but that for gone files. The rules that must search the whole work tree share one search. */
export async function suspicionsOf(
  past: Past,
  comparisons: Map<Claim, Comparison[]>,
  leads: boolean,
  checkTime: () => void,
) {
  const claims = [...comparisons.keys()];
  const inOwnFiles = [...comparisons].flatMap(([claim, own]) => [
    ...changedValues(
      claim,
      own.filter(({ file, unbound }) => unbound.length > 0 && isCode(file.path)),
    ),
    ...leftTerms(claim, own, leads),
  ]);
  const [names, words] = [soughtNames(past, comparisons, leads), fadedWords(inOwnFiles)];
  const needs = [
    ...names.flatMap((each) => termsOfSought(each).map((term) => ({ claim: each.claim, term, enough: 1 }))),
    ...words.map(({ suspicion, term, enough }) => ({ claim: suspicion.claim, term, enough })),
  ];
  const enough = new Map<Term, number>();
  for (const need of needs) enough.set(need.term, Math.max(need.enough, enough.get(need.term) ?? 0));
  const finds = await searchWorkTree(past, enough, checkTime);
  const gone = await weakenedIfCommon(past, await goneNames(past, names, finds), names, checkTime);
  const inWholeTree = [...gone, ...retiredWords(words, claims, finds)];

  const dependencies = new Map<ReadDocument, Dependencies>();
  const of = ({ document }: Claim) => {
    const own = dependencies.get(document) ?? { witnesses: [], anyFile: false };
    dependencies.set(document, own);
    return own;
  };
  for (const { claim, term } of needs) of(claim).witnesses.push(...(finds.uses.get(term)?.files ?? []));
  for (const { claim } of inWholeTree) of(claim).anyFile = true;
  const suspicions: Suspicion[] = [
    ...inWholeTree,
    ...inOwnFiles.map(weakenedIfMoved(comparisons)),
    ...(leads ? await changedLines(past, claims) : []),
  ];
  return { suspicions, dependencies };
}
