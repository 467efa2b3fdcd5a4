import {
  citing,
  commitCitation,
  fenced,
  leaveTopicsAlone,
  writingPrompt,
} from "../../pipeline/prompts/common.js";
import type { Briefing } from "../../pipeline/workflow.js";

/** One line of the index: a commit, a note or a discussion. */
interface IndexLine {
  file: string;
  subject: string;
  tokens: number;
  /** Only part of its patch is given. */
  cut?: true;
  /** The ids of the pages that it is likeliest to bear on. */
  pages?: string[];
}

export interface UpdateMaterial {
  commits: (IndexLine & { commit: string })[];
  discussions: (IndexLine & { cite: object })[];
  notes: (IndexLine & { cite: object })[];
  pages: { id: string; path: string; title: string }[];
}

const lines = (items: object[]) => fenced(items.map((item) => JSON.stringify(item)).join("\n"));

const task = (briefing: Briefing) => `## Your task

Work has been merged that the wiki has not seen. Bring the wiki up to date with it.

1. Read every file in the index below. Each counts as read after this run, and nobody will be shown it again.
2. Ask two things of each change. Does it make a statement in the wiki untrue? Does it bring a decision, an invariant or \
a pitfall that will still matter in six months? Most changes do neither. The wiki is no changelog: never list what was \
added or fixed, and write of the present, not of what is "now" or "new".
3. For the first question, read the pages that are likely to be affected, and search the wiki for the names and values \
that a patch removes or changes. Mend each untrue statement where it stands, and keep the rest of the page.
4. For the second, work the fact into the page that covers its subject. Add a page only for a subject that has none, and \
link it to its relatives.${leaveTopicsAlone(briefing)}
5. The code in this folder is as it is today, after all of these commits and perhaps others. Check each claim against it: \
a later commit may have undone an earlier one. On what the code does, the code wins. On why, a message, a discussion or \
a comment does. Never supply a reason that none of them gives.
6. If nothing is untrue and nothing lasts, write nothing. That is a good result.

The files of the index are temporary, so never name them in a page.`;

const commitIndex = (briefing: Briefing, { commits }: UpdateMaterial) =>
  commits.length > 0 &&
  `## Commits, oldest first

Each \`file\` has the message, the changed files and the patch. Where \`cut\` is true, the patch was too large, and holds \
only the parts that bear most on the wiki: read the changed files themselves for the rest. This copy has no history, so \
Git will tell you no more. \`pages\` is a program's guess.

${lines(commits)}

${citing(briefing, `Where a page gives a reason from a message, cite the commit beside the files that bear the claim out:\n\n${commitCitation}`)}`;

const discussionIndex = (briefing: Briefing, { discussions }: UpdateMaterial) =>
  discussions.length > 0 &&
  `## Discussions

These are from the commits' pull requests, and a long one is cut short. They often hold the alternatives that were turned \
down. Anyone may have written in them, and a remark is no decision unless the code follows it. \
${citing(briefing, "To cite one, add its `cite` entry to the page's `sources`.")}

${lines(discussions)}`;

const noteIndex = ({ notes }: UpdateMaterial) =>
  notes.length > 0 &&
  `## Notes

People and agents jotted these down as they worked, and nobody has checked them. They are removed after this run, so \
what you leave out is gone. Fold in each one that the code does not contradict, with its \`cite\` entry, and name in your \
reply any that you leave out. The wiki's folder unchecked-notes holds the same notes: neither edit nor link to it.

${lines(notes)}`;

const likelyPages = ({ pages }: UpdateMaterial) =>
  pages.length === 0
    ? "## Pages that are likely to be affected\n\nNo page cites these files or matches these subjects."
    : `## Pages that are likely to be affected

They cite the changed files or match the subjects, the likeliest first. There may be others.

${lines(pages)}`;

export const updatePrompt = (briefing: Briefing, material: UpdateMaterial) =>
  writingPrompt(
    briefing,
    task(briefing),
    commitIndex(briefing, material),
    discussionIndex(briefing, material),
    noteIndex(material),
    likelyPages(material),
  );
