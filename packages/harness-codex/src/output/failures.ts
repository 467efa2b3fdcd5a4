import type { HarnessResult } from "@codealmanac/core";
import { probeArguments } from "../launch/probe-arguments.js";
import { brief } from "./text.js";

export const LOGIN_HINT = "Log in with `codex login`, or set CODEX_API_KEY (Codex ignores OPENAI_API_KEY).";

export function sandboxFailure(why: string): HarnessResult {
  const needs = process.platform === "linux" ? " On Linux it needs bubblewrap and user namespaces." : "";
  return {
    status: "failed",
    output: `Codex's sandbox cannot start: ${why}`,
    hint: `Try \`codex ${probeArguments().join(" ")}\`.${needs}`,
  };
}

/** Codex gives the cause of a failed turn only in words. */
export function turnFailure(message: string): HarnessResult {
  const failure = { status: "failed", output: `Codex failed: ${brief(message)}` } as const;
  const status = /\bstatus:? (\d{3})\b/.exec(message)?.[1];
  if (status === "401") return { ...failure, reason: "auth", hint: LOGIN_HINT };
  if (status === "429" || /hit your usage limit|^Quota exceeded/i.test(message)) {
    return { ...failure, reason: "rate-limit", hint: "Try again later, or check your plan's limits." };
  }
  return failure;
}
