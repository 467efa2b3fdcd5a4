import { checkEdits, type Problem } from "../check/check.js";
import { topicsInUse } from "../workflows/bearings.js";
import { attempt } from "./attempt.js";
import type { Edit } from "./edit.js";
import { type Plan, stopIfCancelled } from "./preflight.js";
import { describeProblem, problemsError, reviewWarnings } from "./problems.js";
import type { Tracker } from "./tracker.js";
import type { Workspace } from "./workspace.js";

/** Has the agent write pages that pass the check. Errors go back to it once, within the same limits. */
export async function draftPages(plan: Plan, workspace: Workspace, tracker: Tracker): Promise<Edit[]> {
  const { ports, project, settings, harness } = plan;
  const { record } = tracker;
  record.privatePaths = [workspace.copy.dir, ...workspace.sources.map(({ path }) => path)];
  const prompt = await writePrompt(plan, workspace);
  stopIfCancelled(tracker.signal);

  const clock = new AbortController();
  const timer = setTimeout(
    () => clock.abort(new DOMException("Out of time", "TimeoutError")),
    plan.timeout * 1000,
  );
  const moneyLeft = () =>
    settings.maxCost === undefined ? undefined : settings.maxCost - (record.run.costUsd ?? 0);
  async function write(repair?: Problem[]) {
    const call = { prompt, deadline: clock.signal, maxCostUsd: moneyLeft(), repair };
    const { edits, refused } = await attempt(plan, workspace, tracker, call);
    const { repository } = ports;
    const { privatePaths } = record;
    const { errors, review } = await checkEdits({
      repository,
      project,
      wiki: workspace.baseline,
      edits,
      privatePaths,
    });
    return { edits, review, errors: [...refused, ...errors] };
  }

  try {
    await tracker.say(`Running ${harness.name}`);
    let draft = await write();
    const repaired = draft.errors.length > 0 && !clock.signal.aborted && (moneyLeft() ?? 1) > 0;
    if (repaired) {
      await tracker.say(`Asking for a repair of ${draft.errors.map(describeProblem).join("; ")}`);
      draft = await write(draft.errors);
    }
    record.run.warnings.push(...reviewWarnings(draft.review));
    if (draft.errors.length > 0)
      throw problemsError(
        "invalid-pages",
        `the agent's pages fail the check${repaired ? "" : ", with no time or money left for a repair"}`,
        draft.errors,
      );
    return draft.edits;
  } finally {
    clearTimeout(timer);
  }
}

async function writePrompt(
  { ports, project, task, options, guard }: Plan,
  { sources, conventions }: Workspace,
) {
  const topics = await topicsInUse(ports, project);
  const guidance = options.guidance && (await guard.redact(options.guidance));
  return task.prompt({ project, sources, conventions, topics, guidance });
}
