import { lstatSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { checkEdits } from "../check/check.js";
import type { Problem } from "../model/diagnostic.js";
import type { Edit } from "../model/edit.js";
import { AlmanacError } from "../model/errors.js";
import { describeProblem, problemsError } from "../model/problems.js";
import { ifPresent } from "../project/files/disk.js";
import { isWikiContent } from "../project/files/wiki-files.js";
import { attempt, type RunInCopy } from "./attempt.js";
import { stopIfCancelled } from "./preflight.js";
import { textIn } from "./redaction.js";
import type { AgentAnswer, AskOptions } from "./workflow.js";

interface Question extends AskOptions {
  prompt: string;
  /** Both attempts share it. */
  deadline: AbortSignal;
  /** The handover file, from the project root. */
  handoverPath?: string;
}

/** Has the agent write pages that pass the check. Errors go back to it once, within the same limits. */
export async function ask(run: RunInCopy, prompt: string, options: AskOptions): Promise<AgentAnswer> {
  const { plan, workspace, recorder } = run;
  stopIfCancelled(recorder.signal);
  requireMoney(run);
  const handoverPath = handoverPathOf(run, options.handover);
  const clock = new AbortController();
  const timer = setTimeout(
    () => clock.abort(new DOMException("Out of time", "TimeoutError")),
    plan.timeout * 1000,
  );
  try {
    const redacted = await plan.guard.redact(prompt);
    return await askWithRepair(run, { ...options, prompt: redacted, deadline: clock.signal, handoverPath });
  } finally {
    clearTimeout(timer);
    if (handoverPath)
      ifPresent(() => rmSync(join(workspace.root, handoverPath), { recursive: true, force: true }));
  }
}

async function askWithRepair(run: RunInCopy, question: Question): Promise<AgentAnswer> {
  await run.recorder.say(`Running ${run.plan.harness.name}`);
  const first = await askOnce(run, question);
  if (first.errors.length === 0) return first.answer;
  if (question.deadline.aborted || !hasMoney(run))
    throw invalid(first.errors, ", with no time or money left for a repair");
  await run.recorder.say(`Asking for a repair of ${first.errors.map(describeProblem).join("; ")}`);
  const second = await askOnce(run, question, first.errors);
  if (second.errors.length > 0) throw invalid(second.errors, "");
  // A repair's last words are about the repair; the first attempt's are about the work.
  return { ...second.answer, reply: first.answer.reply };
}

async function askOnce(run: RunInCopy, question: Question, repair?: Problem[]) {
  const { prompt, deadline, handoverPath } = question;
  const { reply, edits, refused } = await attempt(run, {
    prompt,
    deadline,
    maxCostUsd: moneyLeft(run),
    repair,
  });
  const answer = { reply, edits, handover: handoverPath && (await readHandover(run, handoverPath)) };
  const errors = [
    ...refused.filter(({ path }) => path !== handoverPath),
    ...(await checkDraft(run, edits)),
    ...(question.check?.(answer) ?? []),
  ];
  return { answer, errors };
}

/** The check's errors. Its reasons for a review go on the run, in place of those for an earlier draft. */
async function checkDraft({ plan, workspace, recorder }: RunInCopy, edits: Edit[]): Promise<Problem[]> {
  const { privatePaths, corrections } = recorder.record;
  const input = { repository: plan.ports.repository, project: plan.project, wiki: workspace.baseline };
  const { errors, review } = await checkEdits({ ...input, edits, privatePaths, corrections });
  recorder.showReasons(review);
  return errors;
}

function handoverPathOf({ plan: { project }, workspace }: RunInCopy, name?: string): string | undefined {
  if (name === undefined) return undefined;
  const path = `${project.wikiDir}/${name}`;
  const isFree = () =>
    !isWikiContent(project, path) && !ifPresent(() => lstatSync(join(workspace.root, path)));
  if (/^\w[\w.-]*$/.test(name) && isFree()) return path;
  throw new AlmanacError("usage", `${JSON.stringify(name)} cannot name a handover file`, {
    hint: "Give a plain file name that is no page and that the wiki's folder does not have, such as plan.json.",
  });
}

async function readHandover({ plan, workspace }: RunInCopy, path: string): Promise<string | undefined> {
  const file = join(workspace.root, path);
  return ifPresent(() => lstatSync(file))?.isFile()
    ? plan.guard.redact(textIn(readFileSync(file)))
    : undefined;
}

/** Undefined when there is no limit. */
function moneyLeft({ plan: { settings }, recorder }: RunInCopy): number | undefined {
  return settings.maxCost === undefined ? undefined : settings.maxCost - (recorder.run.costUsd ?? 0);
}

const hasMoney = (run: RunInCopy) => (moneyLeft(run) ?? 1) > 0;

function requireMoney(run: RunInCopy): void {
  if (hasMoney(run)) return;
  run.recorder.addReply({ reason: "budget" });
  const message = `the cost limit of $${run.plan.settings.maxCost} is spent, so nothing was applied`;
  throw new AlmanacError("harness-failed", message, { hint: "Raise --max-cost." });
}

const invalid = (errors: Problem[], remark: string) =>
  problemsError("invalid-pages", `the agent's pages fail the check${remark}`, errors);
