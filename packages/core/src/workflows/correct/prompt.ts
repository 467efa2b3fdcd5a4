import { isForeign } from "@codealmanac/wiki-format/links";
import { andCiteFiles, fenced, writingPrompt } from "../../pipeline/prompts/common.js";
import { type NearPage, statusOf } from "../../pipeline/related-pages.js";
import type { Briefing } from "../../pipeline/workflow.js";

const RECORDED =
  "\n4. The correction is already recorded in the page's frontmatter. Leave that entry exactly as it is.";

const task = (briefing: Briefing, path: string, truth: string) => `## Your task

A member of the team has found that this page is wrong:

${fenced(path)}

They say that this is true instead. It outranks the page and all of its sources:

${fenced(truth)}

1. Read the page, and find each passage that the correction contradicts, its title and summary included. Rewrite those \
so that the page simply says what is true. Do not tell the story of the mistake, and change nothing else.
2. Look at the code that the correction is about${andCiteFiles(briefing)}. If the code seems to disagree, \
the correction still stands: say in your reply what you saw.
3. Errors spread. Search the other pages for the same claim, in these words or others, and mend them too.${isForeign(briefing.project) ? "" : RECORDED}`;

const suspects = (pages: NearPage[]) =>
  pages.length > 0 &&
  `## Pages that may repeat the error

These link to the page, or use words like the correction's. There may be others.

${fenced(pages.map((page) => JSON.stringify({ path: page.path, title: page.title, ...statusOf(page) })).join("\n"))}`;

export const correctPrompt = (briefing: Briefing, path: string, truth: string, others: NearPage[]) =>
  writingPrompt(briefing, task(briefing, path, truth), suspects(others));
