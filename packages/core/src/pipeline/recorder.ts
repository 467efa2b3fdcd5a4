import { existsSync } from "node:fs";
import { relative } from "node:path";
import { changeOf, type Edit } from "../model/edit.js";
import { messageOf } from "../model/errors.js";
import { LIMITS } from "../model/limits.js";
import { endWith, report } from "../model/outcome.js";
import type { Run } from "../model/run.js";
import type { HarnessResult } from "../ports/harness.js";
import { toTreePath } from "../project/git-project.js";
import { storeEdits } from "../project/store/blobs.js";
import type { Lock } from "../project/store/lock.js";
import { openLog } from "../project/store/log.js";
import { cancelPath, type RunRecord, runDir, saveRecord, treeKey } from "../project/store/records.js";
import type { RunPlan } from "./preflight.js";
import { createProgressQueue } from "./progress.js";
import { redactReport } from "./redaction.js";

const CANCEL_POLL_MS = 200;

/** How the steps of a run write to its record. */
export interface Recorder {
  readonly record: RunRecord;
  /** The caller's cancel, or `runs cancel`. */
  readonly signal: AbortSignal;
  /** To the log, and to whoever watches. */
  say(message: string): Promise<void>;
  /** Records a harness's cost and words. Gives the words back, redacted. */
  heard(result: HarnessResult): Promise<string>;
  keepDraft(edits: Edit[]): void;
}

/** Records the run from start to end. Rejects with an error that carries the run. */
export async function withRunRecord(
  plan: RunPlan,
  { id, lock }: { id: string; lock: Lock },
  work: (recorder: Recorder) => Promise<Run["status"]>,
): Promise<Run> {
  const { project, task, harness, options, settings, guard } = plan;
  const { tree } = project;
  const run: Run = {
    id,
    workflow: task.workflow,
    harness: harness.name,
    inputs: task.inputs,
    status: "running",
    changes: [],
    warnings: [...settings.warnings, ...task.warnings],
    ...(task.details && { details: task.details }),
    startedAt: new Date().toISOString(),
  };
  const claim = relative(tree.commonDir, lock.claim);
  const record: RunRecord = {
    run,
    project: toTreePath(project, "."),
    tree: treeKey(tree),
    claim,
    privatePaths: [],
    corrections: task.corrections,
    spans: task.spans,
    idle: task.conduct ? undefined : true,
    draft: [],
  };
  await redactReport(guard, run);
  saveRecord(tree, record);

  const log = openLog(tree, id);
  const narrate = createProgressQueue(guard);
  const asked = new AbortController();
  const poll = setInterval(() => existsSync(cancelPath(tree, id)) && asked.abort(), CANCEL_POLL_MS).unref();
  const recorder: Recorder = {
    record,
    signal: AbortSignal.any([asked.signal, ...(options.signal ? [options.signal] : [])]),
    say: (message) =>
      narrate(message, (text) => {
        log(text);
        if (run.status === "running") options.onProgress?.(text);
      }),
    async heard({ status, output, reason, costUsd, warnings = [] }) {
      if (costUsd !== undefined) run.costUsd = (run.costUsd ?? 0) + costUsd;
      else if (settings.maxCost && status === "succeeded") {
        const message = `${harness.name} reports no cost, so the cost limit cannot be enforced; the time limit still holds`;
        run.warnings.push({ code: "cost-not-enforced", message });
      }
      const words = (await guard.redact(output)).slice(0, LIMITS.summaryCharacters);
      // A repair's last words are about the repair; the first attempt's are about the work.
      if (status === "succeeded" && words) run.summary ??= words;
      if (reason) run.reason = reason;
      run.warnings.push(...warnings.slice(0, 100));
      await redactReport(guard, run);
      saveRecord(tree, record);
      await narrate(`${harness.name} ${status}: ${words}`, log);
      return words;
    },
    keepDraft(edits) {
      record.draft = storeEdits(runDir(tree, id), edits);
      run.changes = edits.map(changeOf);
      saveRecord(tree, record);
    },
  };

  let cause: unknown;
  try {
    run.status = await work(recorder);
  } catch (thrown) {
    cause = endWith(run, thrown);
  } finally {
    clearInterval(poll);
  }
  run.finishedAt = new Date().toISOString();
  if (settings.maxCost && (run.costUsd ?? 0) > settings.maxCost) {
    const message = `the run cost $${run.costUsd?.toPrecision(3)}, over its limit of $${settings.maxCost}`;
    run.warnings.push({ code: "over-budget", message });
  }
  await redactReport(guard, run);
  const ending = [`Run ${run.status}`, run.error?.message, run.error?.paths?.join(", ")]
    .filter(Boolean)
    .join(": ");
  await narrate([...run.warnings.map(({ message }) => `Warning: ${message}`), ending].join("\n"), log);
  try {
    saveRecord(tree, record);
  } catch (error) {
    run.warnings.push({
      code: "record-not-saved",
      message: `the run's record is incomplete: ${messageOf(error)}`,
    });
  }
  return report(run, cause);
}
