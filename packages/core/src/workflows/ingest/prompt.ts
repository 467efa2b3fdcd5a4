import { isForeign } from "@codealmanac/wiki-format/links";
import { tokensIn } from "../../model/tokens.js";
import {
  andCiteFiles,
  citing,
  fenced,
  leaveTopicsAlone,
  writingPrompt,
} from "../../pipeline/prompts/common.js";
import { type NearPage, statusOf } from "../../pipeline/related-pages.js";
import type { Briefing } from "../../pipeline/workflow.js";
import type { Portion } from "./batches.js";

const task = (briefing: Briefing) => `## Your task

Fold the sources below into the wiki.

1. Read each source to its end. Pick out what will still matter in six months, and drop status reports, plans that came \
to nothing, and whatever ${isForeign(briefing.project) ? "this folder's readers do not need" : "the code says plainly"}.
2. Check each claim against the code${andCiteFiles(briefing)}. On what the code does today, the code wins; \
on why, the source does. Where they disagree, say so on the page. Never supply a reason that no source gives.
3. Look for a page that already covers the subject, and update it rather than add a twin. Work the new facts in where \
they belong, replace what they outdate, and keep the rest, its sources included. Add a page only for a subject that has \
none, and link it to its relatives.${leaveTopicsAlone(briefing)}
4. If the sources hold nothing that lasts, or the wiki has it all already, write nothing. That is a good result.`;

/** `facts` adds to the line of the source at the same place. */
const sourceList = (briefing: Briefing, facts: object[] = []) => `## Sources

Read each at its \`file\`. That file is a temporary copy, so never name it in a page${isForeign(briefing.project) ? ". " : ": "}\
${citing(briefing, "add its `cite` entry to the page's `sources` instead.")}

${fenced(briefing.sources.map(({ label, path, origin }, at) => JSON.stringify({ name: label, file: path, cite: origin, ...facts[at] })).join("\n"))}`;

const revised = ({ revisions }: Briefing) =>
  revisions.length > 0 &&
  `## Revised sources

The wiki was written from an older version of each source below, into the \`pages\` listed. Compare it with \`previous\`, \
where that is given, and with those pages. Replace each claim that the new version changes, and remove each that it \
withdraws. Never leave the old claim beside the new, and never blend the two.

${fenced(revisions.map(({ path, ...rest }) => JSON.stringify({ file: path, ...rest })).join("\n"))}`;

const nearestPages = (pages: NearPage[]) =>
  pages.length === 0
    ? "## Nearest pages\n\nA search of the wiki found no page near these sources."
    : `## Nearest pages

A search of the wiki put these nearest to the sources. Read those that may overlap before you write; there may be others.

${fenced(pages.map((page) => JSON.stringify({ path: page.path, title: page.title, summary: page.summary, ...statusOf(page) })).join("\n"))}`;

export const ingestPrompt = (briefing: Briefing, nearest: NearPage[]) =>
  writingPrompt(briefing, task(briefing), sourceList(briefing), revised(briefing), nearestPages(nearest));

/** One call of a series. */
export interface BatchMaterial {
  number: number;
  total: number;
  portions: Portion[];
  nearest: NearPage[];
  /** The paths of pages that earlier batches wrote or changed. The search for `nearest` does not know those texts. */
  written: string[];
}

const series = ({ number, total, written }: BatchMaterial) => `## This is batch ${number} of ${total}

The input is read in order, and each call sees only its own batch. Nobody will be shown these sources again. Of a source \
marked \`part\`, other calls get the rest, so a claim is not withdrawn just because your part lacks it. Of a commit marked \
\`cut\`, you get only part of the patch: read the changed files for the rest. The code is as it is today, so a later commit \
may have undone what you read.${written.length > 0 ? ` Earlier batches wrote these pages, among others, so build on them:\n\n${fenced(written.join("\n"))}` : ""}`;

export function ingestBatchPrompt(briefing: Briefing, batch: BatchMaterial): string {
  const facts = batch.portions.map(({ source, isCut, isPart }) => ({
    tokens: tokensIn(source.text),
    cut: isCut || undefined,
    part: isPart,
  }));
  const index = sourceList(briefing, facts);
  return writingPrompt(
    briefing,
    task(briefing),
    series(batch),
    index,
    revised(briefing),
    nearestPages(batch.nearest),
  );
}
