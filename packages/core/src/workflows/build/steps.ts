import { parsePage } from "@codealmanac/wiki-format";
import { isPagePath, pageIdOf } from "@codealmanac/wiki-format/links";
import type { Briefing, BuiltInSession, WorkflowSession } from "../../pipeline/workflow.js";
import { isNotePath } from "../../project/notes.js";
import type { BuildProgress } from "./checkpoint.js";
import type { WriterHistory } from "./own-commits.js";
import { PLAN_FILE, type PlannedPage, pathOf, readPlan } from "./plan.js";
import { batchPrompt, type ExistingPages, planPrompt } from "./prompt.js";
import { buildProblems, newPages } from "./rules.js";
import { LOG_LABEL } from "./survey.js";

const BATCH_SIZE = 3;
const MOST_LISTED = 200;

/** The build's own pages come first, as the likeliest to be linked to. */
function existing(session: WorkflowSession): ExistingPages {
  const { project } = session.briefing;
  const all = [...newPages(session), ...session.baseline].filter(
    ([path]) => isPagePath(project, path) && !isNotePath(project, path),
  );
  const pages = all.slice(0, MOST_LISTED).map(([path, bytes]) => ({
    path,
    title: parsePage(project, path, bytes).title,
    ...(!session.baseline.has(path) && { yours: true }),
  }));
  return { pages, more: all.length - pages.length };
}

/** Those of `pages` that the copy lacks, under any spelling that a disk may take for the same. */
export function missing(
  { briefing: { project }, wiki }: WorkflowSession,
  pages: PlannedPage[],
): PlannedPage[] {
  const keyOf = (path: string) => pageIdOf(project, path)?.toLowerCase();
  const taken = new Set([...wiki().keys()].map(keyOf));
  return pages.filter((page) => !taken.has(keyOf(pathOf(project, page))));
}

export async function planPages(session: BuiltInSession, maxPages: number): Promise<BuildProgress> {
  const { briefing } = session;
  await session.say("Planning the pages");
  const promptOf = (own: Briefing) => planPrompt(own, existing(session), PLAN_FILE, maxPages);
  const answer = await session.askAbout(session.sources, promptOf, {
    handover: PLAN_FILE,
    check: ({ edits, handover }) => [
      ...readPlan(briefing.project, handover).problems,
      ...buildProblems(session, edits, maxPages),
    ],
  });
  if (answer.handover === undefined && answer.edits.length === 0) {
    session.warn({
      code: "no-plan",
      message: "the agent wrote neither a plan nor a page; its reply may say why",
    });
  }
  const wanted = missing(session, readPlan(briefing.project, answer.handover).pages);
  const plan = wanted.slice(0, maxPages);
  if (plan.length < wanted.length) {
    const message = `the agent planned ${wanted.length} pages, and --max-pages leaves room for ${maxPages}`;
    session.warn({ code: "plan-cut", message });
  }
  return {
    plan,
    settled: [],
    batches: 0,
    maxPages,
    guidance: briefing.guidance,
    earlier: [],
    replies: [{ text: answer.reply }],
  };
}

/** Writes what is left of the plan, and saves its progress after each batch. */
export async function writeBatches(
  session: BuiltInSession,
  progress: BuildProgress,
  historyOf: (pages: PlannedPage[]) => Promise<WriterHistory>,
): Promise<void> {
  const { plan, settled, guidance } = progress;
  const log = session.sources.filter(({ label }) => label === LOG_LABEL);
  session.showReplies(progress.replies);
  // Worked out afresh each time, since an agent may write ahead of its batch.
  const waiting = () =>
    missing(session, plan)
      .filter(({ id }) => !settled.includes(id))
      .slice(0, Math.max(0, progress.maxPages - newPages(session).size));
  for (let left = waiting(); left.length > 0; left = waiting()) {
    const batch = left.slice(0, BATCH_SIZE);
    const ids = batch.map(({ id }) => id);
    const total = progress.batches + Math.ceil(left.length / BATCH_SIZE);
    await session.say(`Batch ${progress.batches + 1} of ${total}: ${ids.join(", ")}`);
    const placed = batch.map((page) => ({ path: pathOf(session.briefing.project, page), ...page }));
    const history = await historyOf(batch);
    const sources = [...history.commits.map(({ source }) => source), history.later ?? [], log].flat();
    const promptOf = (own: Briefing) =>
      batchPrompt(
        { ...own, guidance },
        existing(session),
        { pages: placed, ...history },
        left.slice(BATCH_SIZE),
      );
    const { reply } = await session.askAbout(sources, promptOf, {
      check: ({ edits }) => buildProblems(session, edits, progress.maxPages),
    });
    settled.push(...ids);
    progress.batches += 1;
    progress.replies.push({ heading: `Batch ${progress.batches} (${ids.join(", ")})`, text: reply });
    session.showReplies(progress.replies);
    await session.saveCheckpoint(progress);
  }
}
