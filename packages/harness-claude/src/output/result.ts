import type { HarnessRequest, HarnessResult, Warning } from "@codealmanac/core";
import type { ProcessOutcome } from "@codealmanac/harness-kit";
import { INSTALL_HINT } from "../launch/launch.js";
import type { Envelope } from "./envelope.js";
import type { Printed } from "./events.js";
import { diagnose } from "./failures.js";
import { oneLine } from "./text.js";
import { describeCall } from "./tools.js";

const SIGTERM_STATUS = 143;

export function toResult(outcome: ProcessOutcome, printed: Printed, request: HarnessRequest): HarnessResult {
  const result = verdict(outcome, printed, request.signal);
  const { envelope } = printed;
  if (!envelope) return result;
  return {
    ...result,
    costUsd: envelope.total_cost_usd,
    warnings: denials(envelope, request.cwd),
    ...(onlyReadsDenied(envelope) && { editsDenied: false }),
  };
}

function verdict(outcome: ProcessOutcome, { envelope, stray }: Printed, signal: AbortSignal): HarnessResult {
  if (outcome.status === "aborted") {
    const late = signal.reason instanceof Error && signal.reason.name === "TimeoutError";
    return { status: "cancelled", output: `Claude Code ${late ? "timed out and " : ""}was stopped` };
  }
  if (outcome.status === "missing") return { status: "failed", output: outcome.message, hint: INSTALL_HINT };
  if (outcome.status === "unstartable" || outcome.status === "output-limit") {
    return { status: "failed", output: outcome.message };
  }
  return envelope ? fromEnvelope(envelope, outcome) : withoutEnvelope(outcome, stray);
}

function fromEnvelope(envelope: Envelope, outcome: ProcessOutcome): HarnessResult {
  if (envelope.terminal_reason?.startsWith("aborted")) {
    return { status: "cancelled", output: "Claude Code was interrupted" };
  }
  if (envelope.is_error || envelope.subtype !== "success") {
    const output =
      envelope.result || envelope.errors.join("; ") || `Claude Code failed (${envelope.subtype})`;
    return { status: "failed", output, ...diagnose(envelope) };
  }
  if (envelope.num_turns === 0) {
    const output = "Claude Code took the prompt for a command of its own, and never asked the model";
    return { status: "failed", output, hint: "Do not start the prompt with a slash." };
  }
  if (outcome.status === "exited" && outcome.exitCode !== 0) {
    const output = withDetail(`${outcome.message} after it reported success`, outcome.stderr);
    return { status: "failed", output };
  }
  return { status: "succeeded", output: envelope.result ?? "" };
}

function withoutEnvelope(outcome: ProcessOutcome, stray: string): HarnessResult {
  if (outcome.exitCode === SIGTERM_STATUS || outcome.signal === "SIGTERM" || outcome.signal === "SIGINT") {
    return { status: "cancelled", output: "Claude Code was stopped by a signal from another program" };
  }
  const printed = stray.trim() ? "invalid JSON" : "no result";
  return {
    status: "failed",
    output: withDetail(`${outcome.message} and printed ${printed}`, `${outcome.stderr.slice(-400)} ${stray}`),
    hint: "If the cause is not plain from that, update Claude Code with: claude update",
  };
}

function withDetail(message: string, detail: string): string {
  return [message, oneLine(detail, 600)].filter(Boolean).join(": ");
}

const onlyReadsDenied = ({ permission_denials: denied }: Envelope) =>
  denied.length > 0 && denied.every(({ tool_name: tool }) => ["Read", "Glob", "Grep"].includes(tool));

function denials(envelope: Envelope, cwd: string): Warning[] {
  const calls = envelope.permission_denials.map((call) => describeCall(call.tool_name, call.tool_input, cwd));
  return [...new Set(calls)].map((call) => ({
    code: "tool-denied",
    message: `the agent was kept from ${call.charAt(0).toLowerCase()}${call.slice(1)}`,
  }));
}
