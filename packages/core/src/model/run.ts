import type { ErrorData, Warning } from "./diagnostic.js";

/** What happened to one file. */
export interface Change {
  /** From the project root, with forward slashes. */
  path: string;
  kind: "added" | "modified" | "deleted";
}

/** `proposed` means that the pages wait for `runs.apply`, after a dry run or because the run was held. */
export type RunStatus = "running" | "done" | "proposed" | "failed" | "cancelled" | "discarded" | "undone";

/** One use of a workflow, and what came of it. */
export interface Run {
  id: string;
  workflow: string;
  harness: string;
  /** The folder of someone else's that the run worked on, from the project root. Absent for a wiki of ours. */
  wikiDir?: string;
  /** What the user named, such as files or a page. */
  inputs: string[];
  status: RunStatus;
  /** The files that the run changed, or would change. */
  changes: Change[];
  warnings: Warning[];
  /** The agent's last words. */
  summary?: string;
  costUsd?: number;
  /** Why the harness failed, where it knows. */
  reason?: "auth" | "rate-limit" | "budget";
  /** The commit that `commit: true` made. */
  commit?: string;
  /** What the workflow has to add, such as the counts of `garden`. */
  details?: Record<string, unknown>;
  startedAt: string;
  finishedAt?: string;
  /** Why the run failed or is held, or why its pages were not committed. */
  error?: ErrorData;
}
