import type { HarnessResult } from "@codealmanac/core";
import { type ProcessOptions, runProcess } from "@codealmanac/harness-kit";
import { probeArguments } from "./launch/probe-arguments.js";
import { sandboxFailure } from "./output/failures.js";
import { describeEnd } from "./output/text.js";

export const INSTALL_HINT = "Install it with: npm install --global @openai/codex";

/** Why the sandbox cannot start, if it cannot. It calls no model. */
export async function probeSandbox(
  command: string,
  options: ProcessOptions,
): Promise<HarnessResult | undefined> {
  const outcome = await runProcess(command, probeArguments(), options);
  if (outcome.status === "missing") {
    return { status: "failed", output: `Codex is not installed: ${outcome.message}`, hint: INSTALL_HINT };
  }
  return outcome.status === "exited" && outcome.exitCode === 0
    ? undefined
    : sandboxFailure(describeEnd(outcome));
}
