import type { DoubtLevel } from "../../features/stale/model.js";
import {
  boundaries,
  citing,
  conventions,
  fenced,
  guidance,
  pageFormat,
  paragraphs,
  purpose,
} from "../../pipeline/prompts/common.js";
import type { Briefing } from "../../pipeline/workflow.js";

export interface DoubtfulPassage {
  /** As `12` or `12-14`. */
  lines: string;
  level: DoubtLevel;
  quote: string;
  reason: string;
  commit?: string;
}

/** One entry of the work list, as the agent reads it. */
export interface WorkItem {
  page: string;
  requested?: true;
  /** The value to set once the page is checked. A file that may not be verified has none. */
  verified?: string;
  /** A file with the changes to the code. */
  diff?: string;
  findings?: string[];
  repeats?: string;
  passages: DoubtfulPassage[];
  passagesLeftOut?: number;
}

const task = `## Your task

The code has moved on, and the pages on the work list may now mislead. Go through it in order, worst first, and \
finish each page before you start the next.

The list was made by a program that compares names, values and paths. It shows where to look, and can be wrong both \
ways. Read the whole page, its \`diff\` if it has one, and the code as it is now. On what the code does, the code wins.`;

const GENERATED =
  " A site may make a page or a heading as it is built, from an include or a plugin. Leave a link to one as it is.";

const OUTSIDE_NAMES =
  " Docs also name other tools' commands, and files that the reader is to write. Such a name can leave this repository " +
  "and still be right.";

const MERGING = {
  ours: "work what is unique into the better page, archive the other, and lead links to the one that stays",
  theirs: "say so in your reply and leave both, since their addresses may be published",
};

const legend = ({
  style,
}: Briefing) => `- The indented lines are the page's doubtful passages: their \`lines\` before you edit, a \`quote\`, the \`reason\` \
and the \`commit\` behind it. \`broken\` means that the passage names something that no longer exists. Find out whether \
it was renamed, replaced or removed, and whether the sentence around it still holds: a new name in an outdated sentence \
only hides the fault. \`suspect\` means that something it states has left the code or changed value. A \`lead\` is a \
weaker sign, and often the passage is still right. A passage shows only one reason, so check all that it says.${style ? OUTSIDE_NAMES : ""}
- \`diff\`: a file with the hunks that bear on those passages, under their commits and file names.
- \`findings\`: faults of form. Lead a broken reference to what was meant. Remove it only if that is gone, and then \
reconsider each claim that cited it${style ? "" : ", since a `[@id]` without its source is an error"}. \
Never write an empty page to satisfy a link.${style ? GENERATED : ""}
- \`repeats\`: most of the text is also on that other page. If the subject is the same, \
${style ? MERGING.theirs : MERGING.ours}. If they must stay apart, have each link to the \
other and say how they differ.
- \`requested\`: the user wants every claim on the page checked against the code, flagged or not. If it is superseded, deprecated, rejected, locked or \
archived, do not edit it: say in your reply what is wrong.`;

const COMMIT_CITATION = `Cite the commit for it, with the hash as it is given there:

\`\`\`yaml
  - id: fewer-retries
    type: commit
    commit: "HASH"
    note: "Why the cap was lowered."
\`\`\``;

const reasons = (briefing: Briefing, commits: string) => `## Why the code changed

The whole messages of those commits are in ${commits}, each with the files that it changed. \
Read them first. Where one says why something changed, or what \
was given up, that is a reason which you may put on the page. ${citing(briefing, COMMIT_CITATION)}

A message tells what was true then, so check it against the code. If it gives no reason, look in the documents \
that the commit changed. If they give none either, state the new fact without one.`;

const outcomes = (today: string) => `## What to do with a page

- **Mend it**, where it is wrong. Replace the outdated claim; never leave it beside the new one, and do not narrate the \
change. Keep the summary and \`sources\` in step. Keep reasons and rejected alternatives, which the code can neither \
confirm nor give back, and never supply a reason that no commit message, document or comment gives. Leave right \
sentences word for word: a rewritten passage counts as freshly checked.
- **Verify it**, once you have checked all its claims against the code and they hold, as they were or as you mended \
them. Set \`verified\` in its frontmatter to exactly the value that the work list gives for that page. The value comes \
from the code's history, so it need not be today. It silences every warning about the code up to now, so never set it \
on a page that you skimmed, checked in part, or mended only in form.
- **Archive it**, if its subject is gone or another page has taken over. Keep its text, and add \
\`archived_at: "${today}"\`, with \`superseded_by: the-other-page-id\` if there is one. Archive rather than delete. \
Leave its \`sources\` as they are, even those that are gone, and do not verify it. If something has replaced its subject \
and no page tells of that, you may write one that does, and name it as the successor.
- **Leave it** as it is, if you cannot tell, which is better than a false all-clear. It stays flagged, but no agent is \
handed it again until it or its code changes, so say in your reply what a person must find out.

Change a page that is not on the list only to merge into it, to link from it, or where it repeats an error that you \
have just mended. Leave archived pages alone.`;

const FOLDER_VERIFYING = `
- **Verify it**, if the work list gives it a value for \`verified\`, and once you have checked all its claims against the \
code. Set that key in its frontmatter to exactly that value. It silences every warning about the code up to now.`;

/** Someone else's folder has no archive, and is verified only where its pages have that key. */
const folderOutcomes = (items: WorkItem[]) => `## What to do with a page

- **Mend it**, where it is wrong. Replace the outdated claim; never leave it beside the new one, and do not narrate the \
change. Keep reasons and rejected alternatives, and never supply a reason that no commit message, document or comment \
gives. Leave right sentences word for word: a rewritten passage counts as freshly checked.\
${items.some(({ verified }) => verified) ? FOLDER_VERIFYING : ""}
- **Leave it** as it is, if it is right, if you cannot tell, or if its whole subject is gone, since retiring a page is \
the team's decision. It stays flagged, but no agent is handed it again until it or its code changes, so say in your \
reply whether you found it right, or else what a person must do.

Change a page that is not on the list only to link from it, or where it repeats an error that you have just mended.`;

const topics = ({ project }: Briefing) => `## Topics

As an exception to the boundaries below, you may tidy ${project.wikiDir}/topics.yaml: mend its findings, and declare or \
describe a topic that these pages use. Keep its layout and comments, and rename no topic. A new file has the form \
\`topics: [{ slug, title, description, parents }]\`.`;

const linesOf = ({ passages, ...item }: WorkItem) => [
  JSON.stringify(item),
  ...passages.map((passage) => `  ${JSON.stringify(passage)}`),
];

const workList = (briefing: Briefing, items: WorkItem[]) => `## Work list

${legend(briefing)}

The files that you are handed are temporary, so never name one in a page${briefing.style ? "" : ": cite the code or the commit"}.

${fenced(items.flatMap(linesOf).join("\n"))}`;

const closing = ({
  style,
}: Briefing) => `When you have finished, reply in a few plain sentences: which pages you mended${style ? "" : ", verified and archived"}, and \
which you left, and why.`;

/** `commits` is the file with the commits' messages, and `today` the date for `archived_at`. */
export const gardenPrompt = (
  briefing: Briefing,
  items: WorkItem[],
  { commits, today }: { commits?: string; today: string },
) =>
  paragraphs(
    purpose(briefing.project),
    task,
    workList(briefing, items),
    commits && reasons(briefing, commits),
    ...(briefing.style ? [folderOutcomes(items)] : [outcomes(today), topics(briefing)]),
    pageFormat(briefing),
    conventions(briefing),
    guidance(briefing),
    boundaries(briefing.project),
    closing(briefing),
  );
