// What the commands have in common that start one run after another.

import type { Warning } from "../model/diagnostic.js";
import { AlmanacError } from "../model/errors.js";
import { errorDataOf } from "../model/outcome.js";
import type { Run } from "../model/run.js";
import { type Lock, takeLock } from "../project/store/lock.js";
import type { Budget } from "./budget.js";
import { stopIfCancelled } from "./preflight.js";
import type { RunOptions } from "./run-options.js";

/** Starts a run that may spend this much. Undefined when there turns out to be nothing to send. */
export type SeriesStep = (maxCostUsd: number) => Promise<Run | undefined>;

export interface SeriesOutcome {
  runs: Run[];
  /** The limit that ended the series while there was more to do. */
  stopped?: Warning;
  /** What ended the series after its first run had started. */
  error?: Run["error"];
}

/** Takes the steps until there are no more or a limit is met. `stepsAfter` gets the runs, a list that grows as they end. */
export async function runSeries(
  { budget, signal }: { budget: Budget; signal?: AbortSignal },
  stepsAfter: (runs: Run[]) => Iterable<SeriesStep> | AsyncIterable<SeriesStep>,
): Promise<SeriesOutcome> {
  const runs: Run[] = [];
  try {
    for await (const step of stepsAfter(runs)) {
      stopIfCancelled(signal);
      const maxCostUsd = budget(runs);
      if (typeof maxCostUsd !== "number") return { runs, stopped: maxCostUsd };
      const run = await step(maxCostUsd);
      if (!run) continue;
      runs.push(run);
      if (endsSeries(run)) return { runs, error: run.error };
    }
  } catch (thrown) {
    // Runs that were paid for must reach the caller.
    if (runs.length === 0 || !(thrown instanceof AlmanacError)) throw thrown;
    return { runs, error: errorDataOf(thrown) };
  }
  return { runs };
}

/** Gives the run however it ended. Rejects only if none was started. */
export function endedRun(running: Promise<Run>): Promise<Run> {
  return running.catch((error: unknown) => {
    if (error instanceof AlmanacError && error.run) return error.run;
    throw error;
  });
}

/** Such a failure says nothing about the run's sources, and the next run would meet it too. */
export const blocksEveryRun = ({ reason }: Run) => reason === "rate-limit" || reason === "auth";

export const endsSeries = (run: Run) =>
  run.error !== undefined && (run.error.code === "cancelled" || blocksEveryRun(run));

/** Two at once would each pay for the same work. */
export function takeSeriesLock(
  dir: string,
  command: string,
  { wait, signal, onProgress }: RunOptions,
): Promise<Lock> {
  return takeLock(dir, { purpose: `another ${command}`, wait, signal, onProgress }).catch(
    (cause: unknown) => {
      if (!(cause instanceof AlmanacError && cause.code === "locked")) throw cause;
      throw new AlmanacError("locked", `another ${command} is running in this repository`, {
        hint: "Try again when it has ended, or queue with --wait.",
        cause,
      });
    },
  );
}
