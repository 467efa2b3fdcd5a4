import { isForeign } from "@codealmanac/wiki-format/links";
import { tokensIn } from "../../model/tokens.js";
import {
  boundaries,
  citing,
  closing,
  commitCitation,
  conventions,
  fenced,
  guidance,
  leaveTopicsAlone,
  pageFormat,
  paragraphs,
  purpose,
} from "../../pipeline/prompts/common.js";
import type { Briefing } from "../../pipeline/workflow.js";
import type { WriterHistory } from "./own-commits.js";

/** The pages in the copy. `yours` marks those that this build wrote. */
export interface ExistingPages {
  pages: { path: string; title: string; yours?: boolean }[];
  more: number;
}

const lines = (items: object[]) => fenced(items.map((item) => JSON.stringify(item)).join("\n"));

const TEMPORARY = "These files are temporary, so never name or cite them: cite what they lead you to.";

const survey = ({ sources }: Briefing) => `## The survey

A program has listed the files, the documents, and the commits that say most. Read those three. The last file is a log of \
all commits, one to a line: search it for words and paths, since it may be too long to read. The survey is your only view \
of the history. ${TEMPORARY}

${fenced(sources.map(({ path }) => path).join("\n"))}`;

/** The briefing has the commits' files in the same order, then the later commits, and then the log. */
function history({ sources }: Briefing, { commits, later }: WriterHistory): string {
  const index = commits.map(({ hash, subject, source, isCut }, at) => ({
    commit: hash,
    file: sources[at]?.path,
    subject,
    tokens: tokensIn(source.text),
    cut: isCut || undefined,
  }));
  return paragraphs(
    "## The history",
    index.length > 0 &&
      `These are the commits that your pages name, with any that revert them or that they revert, oldest first. Each \`file\` has the message, \
the changed files and the patch. Read each message, and as much of the patch as you need. Where \`cut\` is true, only part \
of the patch is there.\n\n${lines(index)}`,
    later &&
      `${sources.at(-2)?.path} has the messages of later commits that changed the same files. Read it, since one of them \
may have replaced what your commits decided. You may cite them too.`,
    `${sources.at(-1)?.path} is a log of all commits, one to a line, newest first. Search it for your subject's words and \
paths, to find what happened later. You have no other view of the history, so where you have only a commit's subject, \
learn from the code what became of it. ${TEMPORARY}`,
  );
}

const evidence = (briefing: Briefing) => `## Evidence

- Give a reason only where a commit message, a document or a comment gives it, and cite that. Never invent one, however \
plausible: readers cannot tell your guess from the team's decision. Where it matters and none is on record, say what the \
code does and that the reason is not recorded.
- An invariant or a flow may rest on the code alone, if you have read the code that enforces it and the code that \
depends on it. That files change together is a lead, and no proof.
- Commits and documents tell what was true once. Check each against the code as it is now, and look for a later commit \
that undid it. On what the code does, the code wins.
- A revert shows what was tried. It shows why that failed only if its message says so.
- ${citing(briefing, `Cite a commit as a source of type \`commit\`, with its hash copied exactly, in quotes:\n\n${commitCitation}`)}`;

const existingPages = ({ pages, more }: ExistingPages) =>
  pages.length === 0
    ? "## Pages that exist\n\nNone yet."
    : `## Pages that exist

Never change, replace or delete one of these, unless it is marked \`yours\`, which means that this build wrote it. Do not \
cover a page's subject again under another name: link to it.${more > 0 ? ` There are ${more} more, so search first.` : ""}

${lines(pages)}`;

const planning = ({ project, style }: Briefing, file: string, maxPages: number) => `## Your task

${style ? "Plan the pages that this folder lacks, of the kinds that it already has." : "Plan a first wiki for this repository."} Others will write the pages, a few at a time, with your plan and none of your memory.

1. Read the survey, then the documents that promise most, then the code that they and the commits point to. Look for \
reverts, fixes that explain themselves, comments that warn, and files that change together although they lie far apart.
2. Ask of each subject: what would a capable newcomer get wrong without this page? If the answer is nothing, or you have \
seen no evidence for it, drop it. Do not plan a tour of the folders, a page for each module, an API reference, or a \
retelling of a document that is already there.
3. Plan at most ${maxPages === 1 ? "1 page" : `${maxPages} pages`}. That is a limit and no target: a few good pages are worth more than many thin \
ones. If the repository holds nothing that the code does not say, plan none. That is a good result.
4. Give each page one subject, which no other shares. Put the most valuable first, and keep relatives next to each other.

Write the plan to ${project.wikiDir}/${file}. It is the one exception to the boundaries below, and only that file is read: \
a plan in your reply is lost. Write no pages now. The file is JSON of this form, and nothing else:

\`\`\`json
{
  "pages": [
    {
      "id": "webhook-retries",
      "title": "Webhook retries",
      "covers": "Why deliveries stop after five attempts, and why jitter was tried and taken out.",
      "evidence": ["src/webhooks/send.ts", "docs/adr/0004-retries.md", "commit HASH"]
    }
  ]
}
\`\`\`

\`id\` is the page's path below ${project.pagesDir}/ without \`.md\`, ${style ? "named and numbered as its neighbours are" : "in lower case with hyphens"}. \`covers\` says in under 2,000 characters \
what you found that the page must tell. \`evidence\` lists up to 50 files and commits where you found it. The writer gets the \
whole message and the patch of each commit that you list, and of no other. So list every commit that the page needs, \
including those of which you have seen only a promising subject in the log.`;

const writing = (briefing: Briefing, batch: object[]) => `## Your task

${isForeign(briefing.project) ? "New pages have been planned. Write these" : "A first wiki for this repository has been planned. Write these pages of it"}, each at its \`path\`, and no others:

${lines(batch)}

1. Read each page's \`evidence\`, and follow it into the code. The plan is a colleague's lead and no source: where the \
evidence does not bear it out, the evidence wins.
2. Open with the main point: the decision, the rule or the trap. Then say why, and what to watch for when changing the \
code. Leave out whatever a minute with the code would tell, and refer to a document rather than retell it. A short page is fine.
3. If a subject turns out to hold nothing that the code does not say, write no page for it, and say so in your reply.
4. Link only to pages that exist already or that you write now. Where a reader of an earlier page marked \`yours\` needs \
one of your pages, add a link there.${leaveTopicsAlone(briefing)}`;

const later = (pages: object[]) =>
  pages.length > 0 &&
  `## The rest of the plan

These come later. Leave their subjects to them, and do not link to them: they do not exist yet.

${lines(pages)}`;

const frame = (briefing: Briefing, task: string, material: string, ...more: (string | false)[]) =>
  paragraphs(
    purpose(briefing.project),
    task,
    material,
    evidence(briefing),
    ...more,
    conventions(briefing),
    guidance(briefing),
    boundaries(briefing.project),
  );

export const planPrompt = (briefing: Briefing, existing: ExistingPages, file: string, maxPages: number) =>
  paragraphs(
    frame(briefing, planning(briefing, file, maxPages), survey(briefing), existingPages(existing)),
    "When you have finished, reply in two or three plain sentences: what the wiki will cover, and what you left out.",
  );

export const batchPrompt = (
  briefing: Briefing,
  existing: ExistingPages,
  batch: WriterHistory & { pages: object[] },
  rest: { title: string; covers: string }[],
) =>
  paragraphs(
    frame(
      briefing,
      writing(briefing, batch.pages),
      history(briefing, batch),
      existingPages(existing),
      later(rest.map(({ title, covers }) => ({ title, covers }))),
      pageFormat(briefing),
    ),
    closing,
  );
