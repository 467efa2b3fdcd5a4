import type { Problem } from "../model/diagnostic.js";
import type { Edit } from "../model/edit.js";
import { AlmanacError } from "../model/errors.js";
import { describeProblem } from "../model/problems.js";
import type { HarnessResult } from "../ports/harness.js";
import { RUN_VARIABLE } from "../project/nesting.js";
import { audit } from "./audit.js";
import { callHarness } from "./harness/call.js";
import { type RunPlan, stopIfCancelled } from "./preflight.js";
import { repairPrompt } from "./prompts/repair.js";
import type { Recorder } from "./recorder.js";
import { redactEdits, secretsError } from "./redaction.js";
import type { Workspace } from "./workspace.js";

const HINTS = {
  auth: "Log the agent in again. `codealmanac doctor` shows which login it uses.",
  "rate-limit": "Try again later.",
  budget: "Raise --max-cost, or give it less to read.",
};

export interface Attempt {
  prompt: string;
  /** Fires at the deadline, which both attempts share. */
  deadline: AbortSignal;
  maxCostUsd?: number;
  repair?: Problem[];
}

/** One call of the harness, and its audit. Whatever the agent wrote is recorded, however it ends. */
export async function attempt(plan: RunPlan, workspace: Workspace, recorder: Recorder, call: Attempt) {
  const { project, options, settings, harness, task } = plan;
  const { prompt, deadline, maxCostUsd, repair } = call;
  const result = await callHarness(harness, {
    cwd: workspace.root,
    wikiDir: project.wikiDir,
    pagesDir: project.pagesDir,
    workflow: task.workflow,
    prompt: repair ? repairPrompt(prompt, repair.map(describeProblem)) : prompt,
    repair: repair?.map(({ path, line, message }) => ({
      path,
      message: line ? `line ${line}: ${message}` : message,
    })),
    sources: workspace.sources,
    signal: AbortSignal.any([deadline, recorder.signal]),
    model: settings.model,
    maxCostUsd,
    onProgress: options.onProgress && ((message) => void recorder.say(String(message))),
    env: { [RUN_VARIABLE]: String(process.pid) },
  });
  const late = deadline.aborted;
  const output = await recorder.heard(result);

  const { edits, outside, refused, found } = await takeStock(plan, workspace, recorder, result.changedFiles);
  stopIfCancelled(recorder.signal);
  if (outside.length > 0) throw outsideChange(project.wikiDir, outside);
  if (late) {
    throw new AlmanacError(
      "timeout",
      `${harness.name} did not finish in ${plan.timeout} s, so nothing was applied`,
      {
        hint: "Allow more time with --timeout, or give it less to read.",
      },
    );
  }
  if (result.status !== "succeeded") throw harnessFailed(harness.name, { ...result, output });
  if (found.length > 0) throw secretsError(found);
  return { edits, refused };
}

/** Audits the copy, and records its pages as the run's draft, without the secrets that they add. */
export async function takeStock(
  plan: RunPlan,
  workspace: Workspace,
  recorder: Recorder,
  reported?: string[],
) {
  const { outside, refused, ...seen } = await audit(plan.project, workspace, reported);
  const { edits, found } = await redactEdits(plan.guard, withScaffolding(seen.edits, workspace));
  recorder.keepDraft(edits);
  return { edits, outside, refused, found };
}

function withScaffolding(edits: Edit[], { scaffolding }: Workspace): Edit[] {
  if (edits.length === 0) return [];
  return [...edits, ...scaffolding.filter(({ path }) => !edits.some((edit) => edit.path === path))];
}

function outsideChange(wikiDir: string, paths: string[]): AlmanacError {
  const files = paths.length === 1 ? "1 file" : `${paths.length} files`;
  return new AlmanacError(
    "outside-change",
    `the agent changed ${files} outside ${wikiDir}/, so nothing was applied`,
    {
      hint: "That was in a copy: your files are untouched.",
      paths: paths.slice(0, 1000),
    },
  );
}

function harnessFailed(name: string, { status, output, reason, hint }: HarnessResult): AlmanacError {
  const why = output.trim() || (status === "cancelled" ? "it was stopped" : "it gave no reason");
  return new AlmanacError("harness-failed", `${name} failed, so nothing was applied: ${why}`, {
    hint: hint ?? (reason && HINTS[reason]),
  });
}
