import * as z from "zod";
import type { Run } from "../../model/run.js";
import { staysInside } from "../files/paths.js";

export const runSchema: z.ZodType<Run> = z.object({
  id: z.string().regex(/^\w+$/),
  workflow: z.string(),
  harness: z.string(),
  wikiDir: z.string().refine(staysInside).optional(),
  inputs: z.array(z.string()),
  status: z.enum(["running", "done", "proposed", "failed", "cancelled", "discarded", "undone"]),
  changes: z.array(z.object({ path: z.string(), kind: z.enum(["added", "modified", "deleted"]) })),
  warnings: z.array(z.object({ code: z.string(), message: z.string() })),
  summary: z.string().optional(),
  costUsd: z.number().optional(),
  reason: z.enum(["auth", "rate-limit", "budget"]).optional(),
  commit: z.string().optional(),
  details: z.record(z.string(), z.unknown()).optional(),
  startedAt: z.string().refine((time) => !Number.isNaN(Date.parse(time))),
  finishedAt: z.string().optional(),
  error: z
    .object({
      code: z.string(),
      message: z.string(),
      hint: z.string().optional(),
      paths: z.array(z.string()).optional(),
    })
    .optional(),
});
