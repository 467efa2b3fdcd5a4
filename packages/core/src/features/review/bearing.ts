// Finds the passages that bear on a diff. Citing a changed file is not enough, since most pages may cite the one large
// file that every commit changes. A passage must name what the diff touches, cite the very lines, or cite a file of
// which much has changed. One that states a rule or a reason counts for more than one that describes.

import type { Citation, Passage, ReadDocument } from "@codealmanac/staleness";
import { identifiersOfSpan, isShaped } from "@codealmanac/staleness/names";
import type { Page } from "@codealmanac/wiki-format";
import type { PatchLine } from "../../model/patches.js";
import type { WorkTree } from "../../ports/repository.js";
import { readCode } from "../../project/files/code.js";
import { type DiffFile, placeableLines, placeIn } from "./diff.js";
import type { CodePlace } from "./model.js";
import { reachOf, type Touch, touchedNames } from "./touched-names.js";

export interface BearingPassage {
  page: Page;
  heading: string;
  passage: Passage;
  score: number;
  place: CodePlace;
  names: string[];
}

interface TouchedFile {
  file: DiffFile;
  lines: PatchLine[];
  touches: Map<string, Touch>;
  /** How far the change touches the file as a whole, from 0 to 1. */
  reach: number;
}

interface CitedFiles {
  count: number;
  changed: Set<TouchedFile>;
}

const RULE =
  /\b(?:must|never|always|cannot|should|because|otherwise|deliberately|intentionally|on purpose|so that|instead of|rather than|do not|don't|invariants?|decided|beware)\b/i;
const RULE_HEADING = /decision|\badrs?\b|invariant|pitfall|gotcha|caveat|constraint|\brules?\b|\bwhy\b/i;
const DESCRIPTION_WEIGHT = 0.5;
/** A passage that cites other files may mean another thing of the same name. */
const NAMESAKE_WEIGHT = 0.7;

/** Every passage that has anything to do with the changed code, the closest first. */
export function bearingPassages(
  tree: WorkTree,
  documents: ReadDocument[],
  diff: DiffFile[],
): BearingPassage[] {
  const files = diff.filter(({ matters }) => matters).flatMap((file) => touchedFile(tree, file));
  const byPath = new Map(files.flatMap((each) => each.file.citedAs.map((path) => [path, each])));
  const definers = new Map<string, TouchedFile>();
  for (const file of files)
    for (const [name, touch] of file.touches) if (touch.isDefinition) definers.set(name, file);
  const spread = pagesByName(documents);

  const found = documents.flatMap(({ document: { page }, passages, cited }) => {
    const ofPage = citedFiles(cited, byPath);
    return passages.filter(isProsePassage).flatMap((passage) => {
      const names = namesIn(passage);
      const citations = [...passage.cited, ...passage.mentioned];
      const own = citedFiles(citations, byPath);
      // A passage that cites no file of its own speaks of its page's.
      const subject = passage.cited.length > 0 || own.changed.size > 0 ? own : ofPage;
      const [best] = [...new Set([...subject.changed, ...names.flatMap((name) => definers.get(name) ?? [])])]
        .flatMap((file) => evidenceIn(file, { names, citations, subject, spread }))
        .sort((a, b) => b.score - a.score);
      if (!best) return [];
      const heading = page.sections.findLast(({ line }) => line <= passage.line)?.heading ?? "";
      const isRule =
        statesRule(passage.plain) || RULE_HEADING.test([page.id, heading, ...page.topics].join(" "));
      return { ...best, page, heading, passage, score: best.score * (isRule ? 1 : DESCRIPTION_WEIGHT) };
    });
  });
  return found.sort((a, b) => b.score - a.score);
}

export const statesRule = (text: string) => RULE.test(text);

const isProsePassage = ({ kind }: Passage) => kind !== "heading" && kind !== "code";
const namesIn = ({ spans }: Passage) => [
  ...new Set(spans.flatMap((span) => (/^\w{3,40}$/.test(span) ? span : identifiersOfSpan(span)))),
];

function citedFiles(citations: Citation[], byPath: Map<string, TouchedFile>): CitedFiles {
  const paths = [...new Set(citations.map(({ path }) => path))];
  return { count: paths.length, changed: new Set(paths.flatMap((path) => byPath.get(path) ?? [])) };
}

function touchedFile(tree: WorkTree, file: DiffFile): TouchedFile[] {
  const lines = placeableLines(file);
  if (lines.length === 0) return [];
  const code = readCode(tree, file.repositoryPath);
  // A file that is too large to read has no length to judge by, and is hardly touched by any change.
  const reach = code ? reachOf(lines.length, code.split("\n").length) : 0;
  return [{ file, lines, touches: touchedNames(file, code), reach }];
}

/** How many pages use each name. */
function pagesByName(documents: ReadDocument[]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const { passages } of documents)
    for (const name of new Set(passages.flatMap(namesIn))) counts.set(name, (counts.get(name) ?? 0) + 1);
  return counts;
}

interface PassageFacts {
  names: string[];
  /** The passage's own. */
  citations: Citation[];
  /** The files that it speaks of. */
  subject: CitedFiles;
  spread: Map<string, number>;
}

function evidenceIn(touched: TouchedFile, facts: PassageFacts) {
  const { file, lines, reach } = touched;
  const { names, citations, subject } = facts;
  const named = sharedNames(touched, facts);
  // A line counts once, and each further line half as much, so that a long list of names does not win by its length.
  const byLine = new Map(named.toReversed().map(({ at, weight }) => [at, weight]));
  const byNames = [...byLine.values()]
    .sort((a, b) => b - a)
    .reduce((sum, weight, rank) => sum + weight / 2 ** rank, 0);
  // A passage with names is about those, more than about the whole file.
  const byFile = subject.changed.has(touched)
    ? reach / Math.sqrt(subject.count) / (names.length > 0 ? 2 : 1)
    : 0;
  const [inRange] = citations.flatMap(({ path, range }) =>
    range && file.citedAs.includes(path)
      ? (lines.find(({ oldLine }) => range[0] <= oldLine && oldLine <= range[1]) ?? [])
      : [],
  );
  const score = byNames + byFile + (inRange ? 1 : 0);
  const at = inRange ?? named[0]?.at ?? lines[0];
  return at && score > 0 ? [{ score, place: placeIn(file, at), names: named.map(({ name }) => name) }] : [];
}

/** The passage's names that the change touches, the weightiest first. */
function sharedNames(touched: TouchedFile, { names, subject, spread }: PassageFacts) {
  const isCited = subject.changed.has(touched);
  const named = names.flatMap((name) => {
    const touch = touched.touches.get(name);
    if (!touch) return [];
    // A word such as `request` could mean anything, so it needs both signs. `sendRequest` needs only one.
    if (!(isShaped(name) ? isCited || touch.isDefinition : isCited && touch.isDefinition)) return [];
    // A name that many pages use is the project's vocabulary, and points to no one passage.
    const rarity = 1 / Math.sqrt(Math.max(1, (spread.get(name) ?? 0) / 2));
    return {
      name,
      at: touch.at,
      weight: touch.strength * rarity * (isCited || subject.count === 0 ? 1 : NAMESAKE_WEIGHT),
    };
  });
  return named.sort((a, b) => b.weight - a.weight);
}
