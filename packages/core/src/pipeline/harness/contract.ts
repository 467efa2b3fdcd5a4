import * as z from "zod";
import { AlmanacError } from "../../model/errors.js";
import type { HarnessAdapter, HarnessReadiness, HarnessResult } from "../../ports/harness.js";

// A harness may be anyone's code, so what it hands over is parsed like any other input.

export const method = z.custom((value) => typeof value === "function", "expected a function");

const adapterSchema = z.object({
  contractVersion: z.literal(1, "this codealmanac speaks version 1 of the harness contract"),
  name: z.string().min(1),
  confined: z.boolean().optional(),
  check: method,
  run: method,
});

export const readinessSchema: z.ZodType<HarnessReadiness> = z.object({
  ready: z.boolean(),
  message: z.string(),
  hint: z.string().optional(),
});

export const resultSchema: z.ZodType<HarnessResult> = z.object({
  status: z.enum(["succeeded", "failed", "cancelled"]),
  output: z.string(),
  reason: z.enum(["auth", "rate-limit", "budget"]).optional(),
  hint: z.string().optional(),
  changedFiles: z.array(z.string()).optional(),
  costUsd: z.number().nonnegative().optional(),
  editsDenied: z.boolean().optional(),
  warnings: z.array(z.object({ code: z.string(), message: z.string() })).optional(),
});

export const describeIssues = (error: z.ZodError) =>
  error.issues.map(({ path, message }) => [...path, message].join(": ")).join("; ");

export function assertAdapter(name: string, value: unknown): asserts value is HarnessAdapter {
  const { error } = adapterSchema.safeParse(value);
  if (!error) return;
  throw new AlmanacError("harness-invalid", `${name} is not a usable harness (${describeIssues(error)})`, {
    hint: "Update the harness, or choose another with --harness.",
  });
}
