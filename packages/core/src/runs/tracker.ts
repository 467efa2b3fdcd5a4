import { AlmanacError, messageOf } from "../errors.js";
import type { HarnessResult } from "../ports/harness.js";
import { fromTop } from "../project/git-project.js";
import { changeOf, type Edit } from "./edit.js";
import { openLog } from "./log.js";
import type { Plan } from "./preflight.js";
import { newRunId, type RunRecord, saveRecord, storeEdits } from "./records.js";
import type { Run, Warning } from "./run.js";

/** How the steps of a run write to its record. */
export interface Tracker {
  /** To the log, and to whoever watches. */
  say(message: string): void;
  warn(warning: Warning): void;
  heard(result: HarnessResult): void;
  keepDraft(edits: Edit[]): void;
}

/** An error that leaves sound pages waiting for the user's decision. */
export class Hold extends Error {
  constructor(readonly reason: AlmanacError) {
    super(reason.message);
  }
}

/** Records the run from start to end. Rejects with an error that carries the run. */
export async function withRunRecord(plan: Plan, work: (tracker: Tracker) => Promise<void>): Promise<Run> {
  const { project, task, harness, options, settings } = plan;
  const run: Run = {
    id: newRunId(project),
    workflow: task.workflow,
    harness: harness.name,
    inputs: task.inputs,
    status: "running",
    changes: [],
    warnings: [...settings.warnings, ...task.warnings],
    startedAt: new Date().toISOString(),
  };
  const record: RunRecord = { run, project: fromTop(project, "."), draft: [] };
  const log = openLog(project, run.id);
  const finish = (status: Run["status"]) => {
    Object.assign(run, { status, finishedAt: new Date().toISOString() });
    for (const { message } of run.warnings) log(`Warning: ${message}`);
    log([`Run ${status}`, run.error?.message, run.error?.paths?.join(", ")].filter(Boolean).join(": "));
    saveRecord(project, record);
    return run;
  };
  saveRecord(project, record);
  try {
    await work({
      say(message) {
        log(message);
        if (run.status === "running") options.onProgress?.(message);
      },
      warn: (warning) => run.warnings.push(warning),
      heard({ status, output, costUsd, warnings = [] }) {
        log(`${harness.name} ${status}: ${output}`);
        if (status === "succeeded" && output) run.summary = output;
        if (costUsd !== undefined) run.costUsd = (run.costUsd ?? 0) + costUsd;
        run.warnings.push(...warnings);
        if (costUsd && settings.maxCost && (run.costUsd ?? 0) > settings.maxCost) {
          const message = `the run cost $${run.costUsd?.toFixed(2)}, over its limit of $${settings.maxCost}`;
          run.warnings.push({ code: "over-budget", message });
        }
      },
      keepDraft(edits) {
        record.draft = storeEdits(project, run.id, edits);
        run.changes = edits.map(changeOf);
        saveRecord(project, record);
      },
    });
  } catch (thrown) {
    const cause = thrown instanceof Hold ? thrown.reason : thrown;
    const { code, message, hint, paths } =
      cause instanceof AlmanacError ? cause : new AlmanacError("unexpected", messageOf(cause));
    run.error = { code, message, ...(hint && { hint }), ...(paths && { paths }) };
    finish(thrown instanceof Hold ? "proposed" : code === "cancelled" ? "cancelled" : "failed");
    throw new AlmanacError(code, message, { hint, paths, run, cause });
  }
  return finish("done");
}
