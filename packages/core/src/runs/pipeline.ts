import { messageOf } from "../errors.js";
import type { Ports } from "../ports/ports.js";
import { userCacheDir } from "../project/folders.js";
import { createWikiReader } from "../wiki/reader.js";
import { applyEdits } from "./apply.js";
import { draftPages } from "./draft.js";
import type { Edit } from "./edit.js";
import {
  type Plan,
  type PrepareTask,
  preflight,
  requireCleanWiki,
  stopIfCancelled,
  withLock,
} from "./preflight.js";
import { watchRealTree } from "./real-tree.js";
import type { Run } from "./run.js";
import type { RunOptions } from "./task.js";
import { type Tracker, withRunRecord } from "./tracker.js";
import { furnish } from "./workspace.js";

/** The one way in which any workflow calls a harness. */
export async function executeRun(ports: Ports, options: RunOptions, prepare: PrepareTask): Promise<Run> {
  const plan = await preflight(ports, options, prepare);
  return withLock(plan.project, `a run of ${plan.task.workflow}`, async () => {
    await requireCleanWiki(plan);
    return withRunRecord(plan, async (tracker) => {
      const judgeRealTree = await watchRealTree(plan);
      const edits = await draftInCopy(plan, tracker);
      await judgeRealTree(tracker);
      stopIfCancelled(options.signal);
      if (edits.length === 0) return;
      await applyEdits(plan, edits);
      await refreshIndex(plan, tracker);
    });
  });
}

async function draftInCopy(plan: Plan, tracker: Tracker): Promise<Edit[]> {
  const { ports, project, options } = plan;
  tracker.say("Copying the work tree");
  const copy = await ports.repository
    .copy(project.tree, { cacheDir: userCacheDir(), signal: options.signal })
    .catch((error: unknown) => {
      stopIfCancelled(options.signal);
      throw error;
    });
  try {
    return await draftPages(plan, await furnish(plan, copy), tracker);
  } finally {
    await copy.release();
  }
}

async function refreshIndex({ ports, project }: Plan, tracker: Tracker): Promise<void> {
  try {
    await createWikiReader(ports).refresh({ cwd: project.root });
  } catch (error) {
    // The pages have landed, and the next read refreshes the index anyway.
    tracker.warn({ code: "index-failed", message: `the index was not refreshed: ${messageOf(error)}` });
  }
}
