import type { Run, RunOptions } from "@codealmanac/core";
import { type Command, InvalidArgumentError } from "commander";
import type { Shell } from "../shell.js";
import { supervised } from "../supervise.js";
import { warningLines } from "../terminal/failure.js";
import { runLines } from "../terminal/run.js";

export type RunFlags = Omit<RunOptions, "cwd" | "timeoutSeconds" | "maxCostUsd"> & {
  timeout?: number;
  maxCost?: number;
  allowSecret?: string[];
  progress?: boolean;
};

function positiveNumber(text: string): number {
  const value = Number(text);
  if (Number.isFinite(value) && value > 0) return value;
  throw new InvalidArgumentError("Expected a number above zero.");
}

export const collect = (value: string, earlier: string[] = []) => [...earlier, value];

/** The flags that govern the agent. */
export function withAgentFlags(command: Command): Command {
  return command
    .option("--model <name>", "the model that the agent uses")
    .option("--timeout <seconds>", "end the agent after this long (default: 900)", positiveNumber)
    .option("--max-cost <usd>", "end the agent once it has spent this much", positiveNumber)
    .option("--progress", "show what the agent is doing (default: on a terminal)")
    .option("--no-progress", "do not show what the agent is doing");
}

/** The flags of every command that starts a run. */
export function withRunFlags(command: Command): Command {
  return withAgentFlags(command)
    .option(
      "--harness <name>",
      "the harness: claude (the default), codex, gemini, opencode, verbatim, a package name or a path",
    )
    .option("--guidance <text>", "what you want from this run, in your own words")
    .option("--dry-run", "keep the pages as a proposal; the agent still runs")
    .option("--commit", "commit what codealmanac wrote, and nothing else")
    .option("--wait", "wait for another run to end, instead of failing")
    .option(
      "--allow-secret <fingerprint>",
      "treat the text with this fingerprint as no secret; may be repeated",
      collect,
    )
    .option("--allow-dirty", "run although the wiki has uncommitted edits of yours")
    .option("--strict", "allow nothing uncommitted in the wiki, and no change outside it by anyone");
}

/** Runs a workflow with progress on stderr and Ctrl-C as its cancel, then prints the run. */
export async function performRun(
  shell: Shell,
  flags: RunFlags,
  start: (options: RunOptions) => Promise<Run>,
) {
  const { timeout, maxCost, allowSecret, progress: live = shell.host.stderr.isTTY, ...rest } = flags;
  const options = {
    ...rest,
    cwd: shell.cwd,
    timeoutSeconds: timeout,
    maxCostUsd: maxCost,
    allowSecrets: allowSecret,
  };
  const run = await supervised(shell, live, (controls) => start({ ...options, ...controls }));
  shell.tell(warningLines(run.warnings));
  shell.print(run, () => runLines(run));
  if (run.status === "proposed") {
    shell.tell([
      `Review it with \`codealmanac runs diff ${run.id}\`, then \`runs apply\` or \`runs discard\`.`,
    ]);
  }
}
