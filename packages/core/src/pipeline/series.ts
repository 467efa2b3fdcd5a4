// What the commands have in common that start one run after another.

import { AlmanacError } from "../model/errors.js";
import type { Run } from "../model/run.js";
import { type Lock, takeLock } from "../project/store/lock.js";
import type { RunOptions } from "./run-options.js";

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
