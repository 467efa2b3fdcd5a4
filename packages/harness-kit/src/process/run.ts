import { randomBytes } from "node:crypto";
import { startWatchdog } from "../tree/watchdog.js";
import type { ProcessOptions, ProcessOutcome } from "./contract.js";
import { findProgram } from "./program.js";
import { type Ending, supervise } from "./supervise.js";

/**
 * Runs a program, with no shell, and settles once it and every process that it started are gone.
 * Whatever becomes of the program is an outcome; only an error from `onLine` or `input` rejects.
 */
export async function runProcess(
  command: string,
  args: readonly string[],
  options: ProcessOptions = {},
): Promise<ProcessOutcome> {
  const { maxOutputBytes = 64 * 2 ** 20, graceMs = 2000 } = options;
  const outcome = ({ startError, ...ending }: Ending): ProcessOutcome => {
    const words = {
      exited: ending.signal ? `was ended by ${ending.signal}` : `exited with status ${ending.exitCode}`,
      finished: "gave its answer but did not exit, so it was ended",
      aborted: "was stopped",
      "output-limit": `printed more than the limit of ${maxOutputBytes.toLocaleString("en-US")} bytes`,
      missing: "was not found",
      unstartable: `could not be started: ${startError}`,
    };
    return { ...ending, message: `${command} ${words[ending.status]}` };
  };

  const silent = { stdout: "", stderr: "" };
  if (options.signal?.aborted) return outcome({ status: "aborted", ...silent });
  const program = findProgram(command, { ...process.env, ...options.env });
  if (!program) return outcome({ status: "missing", ...silent });
  if (args.some((arg) => arg.includes("\0"))) {
    return outcome({ status: "unstartable", startError: "an argument holds a NUL character", ...silent });
  }

  // The name is unique, not the value, so that a run within a run carries the markers of both.
  const tree = { marker: `ALMANAC_TREE_${randomBytes(12).toString("hex")}`, graceMs };
  const watchdog = startWatchdog(tree);
  try {
    return outcome(await supervise(program, args, { ...options, maxOutputBytes, tree, watchdog }));
  } finally {
    await watchdog.dismiss();
  }
}
