import type { DroppedFile } from "../../features/unseen/triage.js";
import type { Warning } from "../../model/diagnostic.js";
import type { Run } from "../../model/run.js";
import type { RunOptions } from "../../pipeline/run-options.js";

export interface UpdateRequest extends RunOptions {
  /** Fold in the commits after this revision, wherever the wiki's position is. */
  since?: string;
  /** Only say what would be sent. No agent is called, and nothing is written. */
  plan?: boolean;
  /** For all runs of this update together. */
  maxCostUsd?: number;
  /** The most runs to start. Five unless set. */
  maxRuns?: number;
  /** The most estimated tokens that one call of the agent is given. 100,000 unless set. */
  batchTokens?: number;
}

/** What one run is given. */
export interface UpdateBatch {
  /** Oldest first. */
  commits: string[];
  /** The paths of the notes. */
  notes: string[];
  /** An estimate for the commits, the notes and their index. Discussions may use what is left of the budget. */
  tokens: number;
  /** The ids of the pages that are likely to need a change, the likeliest first. */
  pages: string[];
  /** The files of these commits whose changes say nothing, and are left out. */
  dropped: DroppedFile[];
}

export interface UpdateResult {
  /** Failed and held runs too. The last may be one of `garden`. */
  runs: Run[];
  /** Every batch that was planned, whether a run got to it or not. */
  batches: UpdateBatch[];
  /** The commits that triage dropped. */
  skipped: { commit: string; why: string }[];
  /** The commits that the wiki has still not seen, oldest first. */
  pending: { commit: string; subject: string }[];
  warnings: Warning[];
  /** The limit that ended the update while there was more to do. */
  stopped?: Warning;
  /** What ended the update after its first run had started. */
  error?: Run["error"];
}
