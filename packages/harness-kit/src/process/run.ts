// The way in to the process runner: it finds the program, refuses what cannot start, and puts the ending into
// words. `supervise.ts` watches over the program, and `../tree/` finds and ends the processes that it started.
import { randomBytes } from "node:crypto";
import { findProgram } from "@codealmanac/git-snapshot";
import { startWatchdog } from "../tree/watchdog.js";
import type { ProcessOptions, ProcessOutcome } from "./contract.js";
import { type ProcessEnding, supervise } from "./supervise.js";

/**
 * Runs a program, with no shell, and settles once it and every process that it started are gone.
 * Whatever becomes of the program is an outcome; only an error from `onLine` or `input` rejects.
 *
 * @example
 * const outcome = await runProcess("my-agent", ["--print"], { cwd, input: prompt, signal });
 * if (outcome.exitCode !== 0) console.error(outcome.message, outcome.stderr);
 */
export async function runProcess(
  command: string,
  args: readonly string[],
  options: ProcessOptions = {},
): Promise<ProcessOutcome> {
  const { maxOutputBytes = 64 * 2 ** 20, graceMs = 2000 } = options;
  const { startError, ...ending } = await runToEnd(command, args, { ...options, maxOutputBytes, graceMs });
  const words = {
    exited: ending.signal ? `was ended by ${ending.signal}` : `exited with status ${ending.exitCode}`,
    finished: "gave its answer but did not exit, so it was ended",
    aborted: "was stopped",
    "output-limit": `printed more than the limit of ${maxOutputBytes.toLocaleString("en-US")} bytes`,
    missing: "was not found",
    unstartable: `could not be started: ${startError}`,
  };
  return { ...ending, message: `${command} ${words[ending.status]}` };
}

async function runToEnd(
  command: string,
  args: readonly string[],
  options: ProcessOptions & { maxOutputBytes: number; graceMs: number },
): Promise<ProcessEnding> {
  const noOutput = { stdout: "", stderr: "" };
  if (options.signal?.aborted) return { status: "aborted", ...noOutput };
  const program = findProgram(command, { ...process.env, ...options.env });
  if (!program) return { status: "missing", ...noOutput };
  if (args.some((arg) => arg.includes("\0"))) {
    return { status: "unstartable", startError: "an argument holds a NUL character", ...noOutput };
  }

  // The marker is a variable that the whole tree inherits. Its name is unique, not its value, so
  // that a run within a run carries the markers of both.
  const tree = { marker: `ALMANAC_TREE_${randomBytes(12).toString("hex")}`, graceMs: options.graceMs };
  const watchdog = startWatchdog(tree);
  try {
    return await supervise(program, args, { ...options, tree, watchdog });
  } finally {
    await watchdog.dismiss();
  }
}
