import {
  AlmanacError,
  type App,
  type Run,
  type RunOptions,
  type UpdateRequest,
  type UpdateResult,
} from "@codealmanac/core";
import { PLAIN_PATCH } from "@codealmanac/git-snapshot";
import * as z from "zod";
import type { JobClone } from "./clone.js";
import { type Night, nightSchema } from "./ledger.js";

/** What the step that runs the agent leaves for the step that may write. */
export const handoverSchema = z.object({
  /** Absent if no run was needed. */
  night: nightSchema.optional(),
  /** The change to the wiki, with one character for each byte. */
  patch: z.string(),
  failures: z.array(z.string()),
});

export type Handover = z.infer<typeof handoverSchema>;

type Outcome = Pick<UpdateResult, "runs" | "warnings" | "stopped" | "error">;

/** Updates the wiki. A run that fails is in the result, so that the others' pages are published all the same. */
export async function runNight(
  app: App,
  clone: JobClone,
  options: RunOptions & { maxCostUsd: number },
): Promise<{ outcome: Outcome; handover: Handover }> {
  const outcome = await updateAndApply(app, options);
  const { runs, error } = outcome;
  await clone.git("add", "--all", "--", clone.wiki);
  const patch = await clone.raw([
    "diff",
    "--cached",
    ...PLAIN_PATCH,
    "--binary",
    "--no-renames",
    "--",
    clone.wiki,
  ]);
  const failures = [...runs.map((run) => run.error), error].flatMap((each) => each?.message ?? []);
  return { outcome, handover: { night: nightOf(runs), patch, failures: [...new Set(failures)] } };
}

/** The pull request is the review that a held run waits for, and its pages would vanish with the runner. */
async function appliedIfHeld(app: App, cwd: string, run: Run): Promise<Run> {
  if (run.status !== "proposed" || run.error?.code !== "needs-review") return run;
  return app.runs.apply({ cwd, id: run.id, force: true }).catch((error: unknown) => {
    if (!(error instanceof AlmanacError)) throw error;
    return { ...run, error: { code: error.code, message: error.message } };
  });
}

/** A run can be done and still leave its commits pending, as when the agent's edits were denied. */
function failedIfUnread(run: Run, { pending }: UpdateResult): Run {
  const [first] = foldedSchema.parse(run.details ?? {}).commits;
  if (run.status !== "done" || !pending.some(({ commit }) => commit === first)) return run;
  const message = "the agent's edits were denied, so its commits stay pending";
  return { ...run, status: "failed", error: { code: "harness-failed", message } };
}

const reasonsToReview = (runs: Run[]) =>
  runs
    .filter(({ status }) => status === "done")
    .flatMap(({ warnings }) => warnings.filter(({ code }) => code === "needs-review"))
    .map(({ message }) => message);

async function updateAndApply(app: App, options: RunOptions & { maxCostUsd: number }): Promise<Outcome> {
  async function update(more: Partial<UpdateRequest>): Promise<Outcome> {
    const result = await app.workflows.update.run({ ...options, ...more });
    const runs: Run[] = [];
    for (const run of result.runs)
      runs.push(await appliedIfHeld(app, options.cwd, failedIfUnread(run, result)));
    return { ...result, runs };
  }

  const first = await update({});
  const wasHeld = reasonsToReview(first.runs).length > 0;
  const maxCostUsd = options.maxCostUsd - costOf(first.runs);
  const isWhole = !first.error && !first.stopped && first.runs.every(({ status }) => status === "done");
  const hasGardened = first.runs.some(({ workflow }) => workflow === "garden");
  if (!wasHeld || !isWhole || hasGardened || maxCostUsd <= 0) return first;
  // An update does not garden while a run is held, and only this clone knows that the gardening is owed.
  const second = await update({ maxCostUsd, maxRuns: 1, strict: false }).catch((error: unknown): Outcome => {
    if (!(error instanceof AlmanacError)) throw error;
    return { runs: [], warnings: [], error: { code: error.code, message: error.message } };
  });
  return { ...second, warnings: first.warnings, runs: [...first.runs, ...second.runs] };
}

const costOf = (runs: Run[]) => runs.reduce((sum, { costUsd = 0 }) => sum + costUsd, 0);

const foldedSchema = z.object({
  commits: z.array(z.string()).default([]),
  notes: z.array(z.string()).default([]),
});

function nightOf(runs: Run[]): Night | undefined {
  const [first] = runs;
  if (!first) return undefined;
  const landed = runs.filter(({ status }) => status === "done");
  const folded = landed
    .filter(({ workflow }) => workflow === "update")
    .map(({ details }) => foldedSchema.parse(details));
  return {
    at: first.startedAt,
    commits: folded.flatMap(({ commits }) => commits.map((id) => id.slice(0, 12))),
    notes: folded.flatMap(({ notes }) => notes).length,
    runs: runs.length,
    costUsd: Number(costOf(runs).toFixed(6)),
    runsWithoutCost: runs.filter(({ costUsd }) => costUsd === undefined).length,
    failedRuns: runs.length - landed.length,
    held: [...new Set(reasonsToReview(runs))],
  };
}
