import { posix } from "node:path";
import { identifiersIn } from "@codealmanac/staleness/names";
import type { Page } from "@codealmanac/wiki-format";
import { isMetadataPassage } from "@codealmanac/wiki-format/markdown";
import type { WikiMark } from "../../model/multi-wiki.js";
import type { NoteMark } from "../../project/notes.js";
import { type Excerpt, partsOf } from "../../read/excerpt.js";

export interface Interest {
  /** Words of the question, in lower case. */
  words: string[];
  /** From the project root, each with the words of its code. */
  files: { path: string; code: Set<string> }[];
}

export interface Candidate extends NoteMark {
  page: Page;
  weight: number;
  /** The heading that search found best. */
  heading?: string;
}

/** A page's weight depends on the best hit of all wikis, so it is kept in its two parts until that is known. */
export interface ScoredCandidate extends Omit<Candidate, "weight"> {
  /** Its score in the search for the words, or 0. */
  score: number;
  /** How much it is about the files. */
  focus: number;
}

export interface Ranked extends Excerpt, NoteMark, WikiMark {
  page: Page;
  heading: string;
  score: number;
  /** Of any part of the text. */
  scoreOf(text: string): number;
}

/** A section far behind the best is noise, however much room is left. */
const LEAST_SHARE = 0.25;

/** The sections that bear on the interest, best first. */
export function rankSections(candidates: Candidate[], interest: Interest): Ranked[] {
  const ranked = candidates.flatMap(({ page, weight, heading: best, unchecked }) => {
    const partAt = partsOf({ text: page.body, line: page.bodyLine });
    const sections = page.sections
      .map(({ heading, textStart, end }) => ({ heading, ...partAt(textStart, end) }))
      .filter(({ text }) => text !== "");
    // The summary is no passage, so it is put past the end of the page, where no doubt can fall.
    if (sections.length === 0 && page.summary)
      sections.push({ heading: "", text: page.summary, line: Number.POSITIVE_INFINITY });
    const scoreOf = scorer(
      page,
      interest,
      sections.map(({ text }) => text.toLowerCase()),
    );
    // A page says its main point first, after any status and date.
    const main = sections.findIndex(({ heading, text }) => !isMetadataPassage(heading, text));
    return sections.map(({ heading, text, line }, at) => {
      const own =
        scoreOf(`${heading}\n${text}`) + (heading === best ? 2 : 0) + (at === Math.max(main, 0) ? 0.5 : 0);
      return { page, heading, text, line, scoreOf, score: weight * own, unchecked };
    });
  });
  return bestSections(ranked);
}

/** Best first, without those that are far behind the best. */
export function bestSections(sections: Ranked[]): Ranked[] {
  const ranked = sections.toSorted((a, b) => b.score - a.score);
  return ranked.filter(({ score }) => score > 0 && score >= LEAST_SHARE * (ranked[0]?.score ?? 0));
}

function scorer({ sources }: Page, { words, files }: Interest, sections: string[]) {
  // Cutting the ending off stands in for stemming. A word that every section has tells them apart no more.
  const stems = words.map((word) => word.slice(0, Math.max(4, word.length - 3)));
  const rarity = stems.map(
    (stem) => 1 / Math.sqrt(sections.filter((text) => text.includes(stem)).length || 1),
  );
  const marks = files.map(({ path }) => [
    posix.basename(path),
    ...sources.filter(({ target }) => target === path).flatMap(({ id }) => [`[@${id}]`, `[^${id}]`]),
  ]);
  return (text: string) => {
    const lower = text.toLowerCase();
    const asked = stems.reduce((sum, stem, at) => sum + (lower.includes(stem) ? (rarity[at] ?? 0) : 0), 0);
    const cited = marks.filter((own) => own.some((mark) => text.includes(mark))).length;
    const names = new Set(identifiersIn(text).map(({ name }) => name));
    const shared = [...names].filter((name) => files.some(({ code }) => code.has(name))).length;
    return (3 * asked) / (stems.length || 1) + 2 * Math.sqrt(cited) + Math.log2(1 + shared);
  };
}
