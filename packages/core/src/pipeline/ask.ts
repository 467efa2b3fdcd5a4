import { lstatSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { checkEdits } from "../check/check.js";
import type { Problem } from "../model/diagnostic.js";
import type { Edit } from "../model/edit.js";
import { AlmanacError } from "../model/errors.js";
import { describeProblem, problemsError, reviewWarnings } from "../model/problems.js";
import { ifPresent } from "../project/files/disk.js";
import { attempt } from "./attempt.js";
import { type RunPlan, stopIfCancelled } from "./preflight.js";
import type { Recorder } from "./recorder.js";
import { textIn } from "./redaction.js";
import type { Answer, Question } from "./task.js";
import type { Workspace } from "./workspace.js";

export interface Desk {
  plan: RunPlan;
  workspace: Workspace;
  recorder: Recorder;
  /** The reasons for a review that the check has given so far. */
  reasons: Set<string>;
}

/** The check's errors. Its reasons for a review go on the run, in place of those for an earlier draft. */
async function checkDraft({ plan, workspace, recorder, reasons: earlier }: Desk, edits: Edit[]) {
  const { run, privatePaths, corrections } = recorder.record;
  const input = { repository: plan.ports.repository, project: plan.project, wiki: workspace.baseline };
  const { errors, review } = await checkEdits({ ...input, edits, privatePaths, corrections });
  const reasons = reviewWarnings(review);
  run.warnings = [...run.warnings.filter(({ message }) => !earlier.has(message)), ...reasons];
  for (const { message } of reasons) earlier.add(message);
  return errors;
}

/** Has the agent write pages that pass the check. Errors go back to it once, within the same limits. */
export async function ask(desk: Desk, prompt: string, question: Question): Promise<Answer> {
  const { plan, workspace, recorder } = desk;
  const { maxCost } = plan.settings;
  const moneyLeft = () => (maxCost === undefined ? undefined : maxCost - (recorder.record.run.costUsd ?? 0));
  const hasMoney = () => (moneyLeft() ?? 1) > 0;
  stopIfCancelled(recorder.signal);
  if (!hasMoney()) {
    recorder.record.run.reason = "budget";
    throw new AlmanacError(
      "harness-failed",
      `the cost limit of $${maxCost} is spent, so nothing was applied`,
      {
        hint: "Raise --max-cost.",
      },
    );
  }

  const clock = new AbortController();
  const timer = setTimeout(
    () => clock.abort(new DOMException("Out of time", "TimeoutError")),
    plan.timeout * 1000,
  );
  const handoverPath = question.handover && `${plan.project.wikiDir}/${question.handover}`;
  const handoverFile = handoverPath && join(workspace.root, handoverPath);
  async function call(repair?: Problem[]) {
    const { edits, refused } = await attempt(plan, workspace, recorder, {
      prompt,
      deadline: clock.signal,
      maxCostUsd: moneyLeft(),
      repair,
    });
    const written = handoverFile && ifPresent(() => lstatSync(handoverFile))?.isFile();
    const answer = {
      edits,
      handover: written ? await plan.guard.redact(textIn(readFileSync(handoverFile))) : undefined,
    };
    const errors = [
      ...refused.filter(({ path }) => path !== handoverPath),
      ...(await checkDraft(desk, edits)),
      ...(question.check?.(answer) ?? []),
    ];
    return { answer, errors };
  }

  try {
    await recorder.say(`Running ${plan.harness.name}`);
    const first = await call();
    if (first.errors.length === 0) return first.answer;
    if (clock.signal.aborted || !hasMoney())
      throw invalid(first.errors, ", with no time or money left for a repair");
    await recorder.say(`Asking for a repair of ${first.errors.map(describeProblem).join("; ")}`);
    const second = await call(first.errors);
    if (second.errors.length > 0) throw invalid(second.errors, "");
    return second.answer;
  } finally {
    clearTimeout(timer);
    if (handoverFile) ifPresent(() => rmSync(handoverFile, { recursive: true, force: true }));
  }
}

const invalid = (errors: Problem[], remark: string) =>
  problemsError("invalid-pages", `the agent's pages fail the check${remark}`, errors);
