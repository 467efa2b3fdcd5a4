export interface Change {
  /** From the project root, with forward slashes. */
  path: string;
  kind: "added" | "modified" | "deleted";
}

export interface Warning {
  code: string;
  message: string;
}

export interface Run {
  id: string;
  workflow: string;
  harness: string;
  inputs: string[];
  status: "running" | "done" | "proposed" | "failed" | "cancelled" | "discarded" | "undone";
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
  error?: { code: string; message: string; hint?: string; paths?: string[] };
}
