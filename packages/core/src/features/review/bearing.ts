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
import { type Touch, touchedNames } from "./touched-names.js";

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
  /** How much of the file was removed or rewritten, from 0 to 1. */
  share: number;
}

const RULE =
  /\b(?:must|never|always|cannot|should|because|otherwise|deliberately|intentionally|on purpose|so that|instead of|rather than|do not|don't|invariants?|decided|beware)\b/i;
const RULE_HEADING = /decision|\badrs?\b|invariant|pitfall|gotcha|caveat|constraint|\brules?\b|\bwhy\b/i;
const DESCRIPTION_WEIGHT = 0.5;

/** Every passage that has anything to do with the changed code, the closest first. */
export function bearingPassages(
  tree: WorkTree,
  documents: ReadDocument[],
  diff: DiffFile[],
): BearingPassage[] {
  const files = diff.filter(({ matters }) => matters).flatMap((file) => touchedFile(tree, file));
  const byPath = new Map(files.flatMap((each) => each.file.citedAs.map((path) => [path, each])));
  const definers = new Map(
    files.flatMap((each) =>
      [...each.touches].flatMap(([name, touch]) => (touch.isDefinition ? [[name, each] as const] : [])),
    ),
  );
  const spread = pagesByName(documents);
  const changedAmong = (citations: Citation[]) => citations.flatMap(({ path }) => byPath.get(path) ?? []);

  const found = documents.flatMap(({ document: { page }, passages, cited }) => {
    const ofPage = new Set(changedAmong(cited));
    return passages.filter(isProsePassage).flatMap((passage) => {
      const names = namesIn(passage);
      const citations = [...passage.cited, ...passage.mentioned];
      // A passage that cites files of its own speaks of those, and of whatever it names.
      const near = new Set(
        passage.cited.length > 0 ? changedAmong(citations) : [...ofPage, ...changedAmong(citations)],
      );
      const [best] = [...new Set([...near, ...names.flatMap((name) => definers.get(name) ?? [])])]
        .flatMap((file) => evidenceIn(file, { names, citations, spread, isNear: near.has(file) }))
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
const namesIn = ({ spans }: Passage) => [...new Set(spans.flatMap(identifiersOfSpan))];

function touchedFile(tree: WorkTree, file: DiffFile): TouchedFile[] {
  const lines = placeableLines(file);
  if (lines.length === 0) return [];
  const code = readCode(tree, file.repositoryPath);
  const share = Math.min(1, lines.length / code.trimEnd().split("\n").length);
  return [{ file, lines, touches: touchedNames(file, code), share }];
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
  citations: Citation[];
  spread: Map<string, number>;
  /** Whether the passage cites the file, or else cites none and its page does. */
  isNear: boolean;
}

function evidenceIn(
  { file, lines, touches, share }: TouchedFile,
  { names, citations, spread, isNear }: PassageFacts,
) {
  const named = names
    .flatMap((name) => {
      const touch = touches.get(name);
      if (!touch || !(isNear || (touch.isDefinition && isShaped(name)))) return [];
      // A name that many pages use is the project's vocabulary, and points to no one passage.
      return {
        name,
        at: touch.at,
        weight: ((isNear ? 1 : 0.7) * touch.strength) / Math.sqrt(Math.max(1, (spread.get(name) ?? 0) / 2)),
      };
    })
    .sort((a, b) => b.weight - a.weight);
  const own = citations.filter(({ path }) => file.citedAs.includes(path));
  const inRange = lines.find(({ oldLine }) =>
    own.some(({ range }) => range && range[0] <= oldLine && oldLine <= range[1]),
  );
  const citedFiles = new Set(citations.map(({ path }) => path)).size;
  const byFile = own.length > 0 ? Math.sqrt(share / citedFiles) : 0;
  // Each further line counts half as much, so that a long list of names does not win by its length.
  const byNames = named.filter(({ at }, rank) => named.findIndex((other) => other.at === at) === rank).reduce((sum, { weight }, rank) => sum + weight / 2 ** rank, 0);
  const score = byNames + byFile + (inRange ? 1 : 0);
  const at = inRange ?? named[0]?.at ?? lines[0];
  return at && score > 0 ? [{ score, place: placeIn(file, at), names: named.map(({ name }) => name) }] : [];
}
