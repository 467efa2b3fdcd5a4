import type { HarnessResult } from "@codealmanac/core";
import type { ProcessOutcome } from "@codealmanac/harness-kit";
import type { CodexEvent, CodexItem } from "./events.js";
import { sandboxFailure, turnFailure } from "./failures.js";
import { brief, describeEnd } from "./text.js";

export const CANCELLED: HarnessResult = { status: "cancelled", output: "Codex was stopped" };

export function toResult(outcome: ProcessOutcome, events: CodexEvent[]): HarnessResult {
  if (outcome.status === "aborted") return CANCELLED;
  const failed = events.find((event) => event.type === "turn.failed");
  if (failed) return turnFailure(failed.error.message);
  const endedWell = outcome.status === "finished" || (outcome.status === "exited" && outcome.exitCode === 0);
  if (!endedWell || !events.some((event) => event.type === "turn.completed")) {
    return { status: "failed", output: `Codex did not finish its turn: ${describeEnd(outcome)}` };
  }

  const items = events.flatMap((event) => (event.type === "item.completed" ? [event.item] : []));
  const complaint = sandboxComplaint(items);
  if (complaint) return sandboxFailure(brief(complaint));
  return {
    status: "succeeded",
    output: items.filter((item) => item.type === "agent_message").at(-1)?.text ?? "",
    warnings: items
      .filter((item) => item.type === "error")
      .map(({ message }) => ({ code: "harness-warning", message: brief(message) })),
  };
}

/** The probe before a run uses another profile, so the run's own sandbox can still fail. Codex then exits 0. */
function sandboxComplaint(items: CodexItem[]): string | undefined {
  if (items.some((item) => "status" in item && item.status === "completed")) return undefined;
  return items
    .filter((item) => item.type === "command_execution")
    .map((item) => item.aggregated_output)
    .find((output) => /^(bwrap|sandbox-exec): /.test(output));
}
