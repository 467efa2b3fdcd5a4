import { RequestError } from "@agentclientprotocol/sdk";
import { AlmanacError, type HarnessResult } from "@codealmanac/core";
import * as z from "zod";
import type { Agent } from "./launch/agent.js";

type Failure = Pick<HarnessResult, "output" | "reason" | "hint">;

const AUTH_REQUIRED = -32000;
// The protocol has no code for a provider's refusal, so agents pass on its status or its words.
const AUTH = /\b401\b|unauthori[sz]ed|unauthenticated|authentication(?![.\w-]\w)|\b(x-)?api[ _-]?key/i;
const RATE_LIMIT = /\b429\b|rate[ _-]?limit|too many requests|(?<!disk )quota|resource[ _]exhausted/i;
const Details = z.object({ details: z.string() });

export const isRateLimit = (words: string) => RATE_LIMIT.test(words);

export const rateLimited = (output: string): Failure => ({
  output,
  reason: "rate-limit",
  hint: "Wait for the provider's limit to reset, or choose another model.",
});

/** Explains an error that we foresee, and throws any other. */
export function explain(agent: Agent, error: unknown): Failure {
  if (error instanceof AlmanacError) return { output: error.message, hint: error.hint };
  if (!(error instanceof RequestError)) throw error;
  const details = Details.safeParse(error.data).data?.details;
  const output = `${agent.name}: ${error.message}${details ? `: ${details}` : ""}`;
  const words = `${error.code} ${error.message} ${details}`;
  if (error.code !== AUTH_REQUIRED && isRateLimit(words)) return rateLimited(output);
  if (error.code === AUTH_REQUIRED || AUTH.test(words))
    return { output, reason: "auth", hint: agent.loginHint };
  return { output };
}
