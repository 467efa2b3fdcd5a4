import { fenced, writingPrompt } from "../../pipeline/prompts/common.js";
import type { NearPage } from "../../pipeline/related-pages.js";
import type { Briefing } from "../../pipeline/workflow.js";
import type { HarnessSource } from "../../ports/harness.js";

const task = `## Your task

Fold the sources below into the wiki.

1. Read each source to its end. Pick out what will still matter in six months, and drop status reports, plans that came \
to nothing, and whatever the code says plainly.
2. Check each claim against the code, and cite the files that bear it out. On what the code does today, the code wins; \
on why, the source does. Where they disagree, say so on the page. Never supply a reason that no source gives.
3. Look for a page that already covers the subject, and update it rather than add a twin. Work the new facts in where \
they belong, replace what they outdate, and keep the rest, its sources included. Add a page only for a subject that has \
none, and link it to its relatives. Leave topics.yaml alone.
4. If the sources hold nothing that lasts, or the wiki has it all already, write nothing. That is a good result.`;

const sourceList = (sources: HarnessSource[]) => `## Sources

Read each at its \`file\`. That file is a temporary copy, so never name it in a page: add its \`cite\` entry to the \
page's \`sources\` instead.

${fenced(sources.map(({ label, path, origin }) => JSON.stringify({ name: label, file: path, cite: origin })).join("\n"))}`;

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

${fenced(pages.map(({ path, title, summary }) => JSON.stringify({ path, title, summary })).join("\n"))}`;

export const ingestPrompt = (briefing: Briefing, nearest: NearPage[]) =>
  writingPrompt(briefing, task, sourceList(briefing.sources), revised(briefing), nearestPages(nearest));
