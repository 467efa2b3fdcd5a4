import type { Edit } from "../model/edit.js";
import { AlmanacError, messageOf } from "../model/errors.js";
import { Hold } from "../model/outcome.js";
import { reviewError, reviewWarnings } from "../model/problems.js";
import type { Run } from "../model/run.js";
import type { Ports } from "../ports/ports.js";
import { userCacheDir } from "../project/state-folders.js";
import { pruneRuns } from "../project/store/prune.js";
import { newRunId } from "../project/store/records.js";
import { createWikiReader } from "../read/reader.js";
import { commitOurs } from "../write/commit.js";
import { land, prepareLanding } from "../write/land.js";
import { withLock } from "../write/with-lock.js";
import { draftPages } from "./draft.js";
import { noteSources } from "./inputs/known-sources.js";
import {
  type PrepareTask,
  preflight,
  preflightUnderLock,
  type RunPlan,
  stopIfCancelled,
} from "./preflight.js";
import { type Recorder, withRunRecord } from "./recorder.js";
import type { RunOptions } from "./task.js";
import { watchingRealTree } from "./work-tree-watch.js";
import { prepareWorkspace } from "./workspace.js";

/** The one way in which any workflow calls a harness. */
export async function executeRun(ports: Ports, options: RunOptions, prepare: PrepareTask): Promise<Run> {
  const first = await preflight(ports, options, prepare);
  const { tree } = first.project;
  const id = newRunId(tree);
  return withLock(
    ports,
    tree,
    { ...options, purpose: `run ${id} (${first.task.workflow})` },
    async (lock) => {
      const plan = await preflightUnderLock(first);
      pruneRuns(tree);
      return withRunRecord(plan, { id, lock }, async (recorder) => {
        const { run } = recorder.record;
        if (plan.task.skipKnown !== undefined) noteSources(tree, recorder.record, plan.task.sources);
        const draft = plan.task.conduct
          ? await watchingRealTree(plan, run, () => draftInCopy(plan, recorder))
          : [];
        const status = draft.length > 0 ? await applyOrPropose(plan, recorder, draft) : "done";
        if (status === "done") await addDetails(plan, run);
        if (options.commit) await commitOurs(ports.repository, plan.project, run);
        return status;
      });
    },
  );
}

async function draftInCopy(plan: RunPlan, recorder: Recorder): Promise<Edit[]> {
  await recorder.say("Copying the work tree");
  const copy = await plan.ports.repository
    .copy(plan.project.tree, { cacheDir: userCacheDir(), signal: recorder.signal })
    .catch((error: unknown) => {
      stopIfCancelled(recorder.signal);
      throw error;
    });
  try {
    return await draftPages(plan, await prepareWorkspace(plan, copy), recorder);
  } finally {
    await copy.release();
  }
}

async function applyOrPropose(
  plan: RunPlan,
  { record, signal }: Recorder,
  draft: Edit[],
): Promise<Run["status"]> {
  const { ports, project, options } = plan;
  const { run } = record;
  const hold = (error: unknown): never => {
    throw error instanceof AlmanacError ? new Hold(error) : error;
  };
  const landing = await prepareLanding(ports.repository, project, record, draft).catch(hold);
  run.warnings.push(...landing.warnings, ...reviewWarnings(landing.review));
  stopIfCancelled(signal);
  if (options.dryRun) return "proposed";
  // The harness may have asked for a review too.
  if (run.warnings.some(({ code }) => code === "needs-review")) hold(reviewError(landing.review));
  await land(ports.repository, project, record, landing).catch(hold);
  await createWikiReader(ports)
    .refresh({ cwd: project.root })
    .catch((error: unknown) => {
      // The pages have landed, and the next read refreshes the index anyway.
      run.warnings.push({
        code: "index-failed",
        message: `the index was not refreshed: ${messageOf(error)}`,
      });
    });
  return "done";
}

async function addDetails({ task }: RunPlan, run: Run): Promise<void> {
  try {
    if (task.afterwards) run.details = { ...run.details, ...(await task.afterwards()) };
  } catch (error) {
    // The pages have landed, so this must not read as a failed run.
    run.warnings.push({
      code: "details-missing",
      message: `the run's summary is incomplete: ${messageOf(error)}`,
    });
  }
}
