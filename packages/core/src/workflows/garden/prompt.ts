import {
  boundaries,
  conventions,
  fenced,
  guidance,
  pageFormat,
  paragraphs,
  purpose,
} from "../../pipeline/prompts/common.js";
import type { Briefing } from "../../pipeline/workflow.js";

/** One entry of the work list, as the agent reads it. */
export interface WorkItem {
  page: string;
  requested?: true;
  stale?: unknown[];
  /** A file with the changes to the code. */
  diff?: string;
  findings?: string[];
  repeats?: string;
}

const task = `## Your task

The code has moved on, and the pages on the work list may now mislead. Go through it in order, worst first, and \
finish each page before you start the next: three pages made true are worth more than ten touched.

The list was made by a program that compares names and paths. It shows where to look, and can be wrong both ways. \
Read the whole page, its \`diff\` if it has one, and the code as it is now. On what the code does, the code wins.`;

const legend = `- \`stale\`: \`file-gone\` and \`identifier-gone\` mean that the page names something that no longer exists. Find \
out whether it was renamed, replaced or removed, and whether the sentence around it still holds: a new name in an \
outdated sentence only hides the fault. \`code-changed\` means that code which the page describes was edited; often the \
page is still right.
- \`findings\`: faults of form. Lead a broken reference to what was meant. Remove it only if that is gone, and then \
reconsider the claim that rested on it. Never write an empty page to satisfy a link.
- \`repeats\`: most of the text is also on that other page. If the subject is the same, work what is unique into the \
better page, archive the other, and lead links to the one that stays. If they must stay apart, have each link to the \
other and say how they differ.
- \`requested\`: the user wants every claim on the page checked against the code, flagged or not. If it is locked or \
archived, do not edit it: say in your reply what is wrong.`;

const outcomes = (now: string) => `## What to do with a page

- **Mend it**, where it is wrong. Replace the outdated claim; never leave it beside the new one, and do not narrate the \
change. Keep the summary and \`sources\` in step. Keep reasons and rejected alternatives, which the code can neither \
confirm nor give back, and never supply a reason that no source gives. Leave right sentences word for word: a rewritten \
passage counts as freshly checked.
- **Verify it**, once you have checked all its claims against the code and they hold, as they were or as you mended \
them. Set exactly \`verified: "${now}"\` in its frontmatter. That silences every warning about the code up to now, so \
never set it on a page that you skimmed, checked in part, or mended only in form.
- **Archive it**, if its subject is gone or another page has taken over. Keep its text, and add \
\`archived_at: "${now.slice(0, 10)}"\`, with \`superseded_by: the-other-page-id\` if there is one. Archive rather than delete.
- **Leave it** as it is, if you cannot tell. It stays on the list for the next run, which is better than a false all-clear.

Change a page that is not on the list only to merge into it, to link from it, or where it repeats an error that you \
have just mended. Leave archived pages alone.`;

const topics = ({ project }: Briefing) => `## Topics

As an exception to the boundaries below, you may tidy ${project.wikiDir}/topics.yaml: mend its findings, and declare or \
describe a topic that these pages use. Keep its layout and comments, and rename no topic. A new file has the form \
\`topics: [{ slug, title, description, parents }]\`.`;

const workList = (items: WorkItem[]) => `## Work list

${legend}

A \`diff\` is a temporary file, so never name it in a page: cite the code.

${fenced(items.map((item) => JSON.stringify(item)).join("\n"))}`;

const closing = `When you have finished, reply in a few plain sentences: which pages you mended, verified and archived, and \
which you left, and why.`;

/** `now` is the timestamp for `verified`. */
export const gardenPrompt = (briefing: Briefing, items: WorkItem[], now: string) =>
  paragraphs(
    purpose(briefing.project),
    task,
    workList(items),
    outcomes(now),
    topics(briefing),
    pageFormat(briefing),
    conventions(briefing),
    guidance(briefing),
    boundaries(briefing.project),
    closing,
  );
