import { findStale } from "../../features/stale/stale.js";
import { startAt } from "../../features/unseen/lineage.js";
import type { Run } from "../../model/run.js";
import type { Budget } from "../../pipeline/budget.js";
import { runWorkflow } from "../../pipeline/pipeline.js";
import { endedRun, runSeries, type SeriesOutcome, type SeriesStep } from "../../pipeline/series.js";
import type { BuiltInWorkflow } from "../../pipeline/workflow.js";
import type { Ports } from "../../ports/ports.js";
import { commitLogOf, type GitProject } from "../../project/git-project.js";
import type { PositionPart } from "../../project/seen-files.js";
import type { RunRecord } from "../../project/store/records.js";
import { gardenTask } from "../garden/garden.js";
import { batchTask } from "./batch-task.js";
import { createDiscussionReader } from "./discussions.js";
import { commitsFoldedBy, movedPosition, type UpdatePlan } from "./plan.js";
import type { UpdateRequest } from "./request.js";

/** About what garden hands over for one page, at most. */
const TOKENS_FOR_A_PAGE = 9000;

interface UpdateJob {
  ports: Ports;
  project: GitProject;
  request: UpdateRequest;
  plan: UpdatePlan;
  /** The runs from before this update. */
  records: RunRecord[];
  budget: Budget;
}

/** Starts one run after another, until all is done or a limit is met. */
export function runPlan(job: UpdateJob): Promise<SeriesOutcome> {
  return runSeries({ budget: job.budget, signal: job.request.signal }, (runs) => stepsOf(job, runs));
}

function stepFor({ ports, request }: UpdateJob, runs: Run[], workflow: BuiltInWorkflow): SeriesStep {
  // The first run's pages are uncommitted when the second starts, so --strict can judge only the first.
  const options = runs.length > 0 && !request.commit ? { ...request, strict: false } : request;
  return (maxCostUsd) => endedRun(runWorkflow(ports, workflow, { ...options, maxCostUsd }));
}

/** Each is made once the run before it has ended and is among `runs`. */
async function* stepsOf(job: UpdateJob, runs: Run[]): AsyncGenerator<SeriesStep> {
  const { ports, project, plan, request } = job;
  const reading = { repository: ports.repository, log: commitLogOf(ports.repository, "update"), project };
  const mayRun = plan.batches.length + plan.skipped.length > 0;
  const start = plan.newStart && mayRun ? await startAt(reading, plan.newStart) : undefined;
  // Each run names the start, so that undoing the first does not take it from the others.
  const unrecorded = (): PositionPart => ({
    ...start,
    commits: runs.some(movedPosition) ? [] : plan.skipped,
  });
  const readDiscussions = createDiscussionReader();
  for (const [at, items] of plan.batches.entries()) {
    const prepare: BuiltInWorkflow["prepare"] = (context) => {
      request.onProgress?.(`Batch ${at + 1} of ${plan.batches.length}`);
      return batchTask(context, { plan, items, unrecorded: unrecorded(), readDiscussions });
    };
    yield stepFor(job, runs, { name: "update", prepare });
  }
  // A run that has not landed may yet mend the same passages.
  if (request.dryRun || runs.some(({ status }) => status !== "done")) return;
  const garden = await gardenAfter(job, runs, unrecorded());
  if (garden) yield stepFor(job, runs, garden);
}

/**
 * Gardens the pages that the folded and dropped commits left in doubt. The commits of this clone's earlier updates
 * count too, since a limit may have stopped one of those before it got here.
 */
async function gardenAfter(
  job: UpdateJob,
  runs: Run[],
  unrecorded: PositionPart,
): Promise<BuiltInWorkflow | undefined> {
  const { ports, project, request, plan, records } = job;
  const folded = [...runs, ...records.map(({ run }) => run)].flatMap(commitsFoldedBy);
  const commits = new Set([...folded, ...plan.skipped.map(({ id }) => id)]);
  if (commits.size === 0 || (!project.hasWiki && runs.length === 0)) return undefined;
  const stale = await findStale(ports, { cwd: project.root });
  const doubted = stale.filter(({ reasons }) => reasons.some(({ commit }) => commit && commits.has(commit)));
  if (doubted.length === 0) return undefined;
  const limit = Math.max(1, Math.floor(plan.room / TOKENS_FOR_A_PAGE));
  const task = await gardenTask(ports, { cwd: request.cwd, limit }, new Set(doubted.map(({ path }) => path)));
  if (!task.conduct) return undefined;
  // Otherwise another clone would pay to garden for the dropped commits again.
  const position = () => (unrecorded.commits.length > 0 ? unrecorded : undefined);
  const details = { ...task.details, startedBy: "update" };
  return { name: "garden", prepare: () => ({ ...task, details, position }) };
}
