import type { Warning } from "../../model/diagnostic.js";
import { AlmanacError } from "../../model/errors.js";
import type { Run } from "../../model/run.js";
import { requireRunLimit } from "../../pipeline/budget.js";
import type { RunOptions } from "../../pipeline/run-options.js";

export const MINUTE_MS = 60_000;
const DAY_MS = 24 * 60 * MINUTE_MS;

export interface SyncRequest extends Omit<RunOptions, "allowDirty" | "strict"> {
  /** List what is pending. No agent is called, and only exclusions are remembered. */
  dryRun?: boolean;
  /** For all runs of this sync together. */
  maxCostUsd?: number;
  maxRuns?: number;
  /** A date such as `2026-03-01`, or an age such as `3d`. It is remembered. */
  since?: string;
  /** A conversation that changed more recently than this waits. */
  quietMinutes?: number;
  /** Paths or ids of conversations that are never sent. They are remembered. */
  exclude?: string[];
  /** Try again what was set aside. */
  retry?: boolean;
  /** Consent to the first sync. */
  yes?: boolean;
  /** Asked before the first sync, in the absence of `yes`. */
  confirm?: (pending: PendingConversation[]) => boolean | Promise<boolean>;
}

export interface PendingConversation {
  path: string;
  id: string;
  agent: string;
  /** The size of the text that is still to be sent. */
  bytes: number;
  modifiedAt: string;
  /** `active` changed too recently; `set-aside` failed too often. */
  state: "ready" | "active" | "set-aside";
}

export interface SyncResult {
  /** Failed and held runs too. */
  runs: Run[];
  pending: PendingConversation[];
  warnings: Warning[];
  /** The limit that ended the sync while there was more to send. */
  stopped?: Warning;
  /** What ended the sync after its first run had started. */
  error?: Run["error"];
}

export function checkSyncRequest({ maxRuns, quietMinutes = 0, dryRun, commit }: SyncRequest): void {
  const refuse = (message: string, hint: string) => {
    throw new AlmanacError("usage", message, { hint });
  };
  requireRunLimit(maxRuns);
  if (!Number.isFinite(quietMinutes) || quietMinutes < 0)
    refuse("--quiet-for takes a number of minutes", "For example: --quiet-for 10");
  if (dryRun && commit) refuse("--dry-run and --commit contradict each other", "Drop one.");
}

const UNITS: Record<string, number> = { h: 60 * MINUTE_MS, d: DAY_MS, w: 7 * DAY_MS };

export function parseSince(text: string): number {
  const [, amount, unit = ""] = /^(\d+)([hdw])$/.exec(text) ?? [];
  const age = Number(amount) * (UNITS[unit] ?? Number.NaN);
  const time = amount ? Math.max(0, Date.now() - age) : parseDate(text);
  if (time <= Date.now()) return time;
  const why = Number.isNaN(time) ? "neither a date nor an age" : "in the future";
  throw new AlmanacError("usage", `--since "${text}" is ${why}`, {
    hint: "Give a past date such as 2026-03-01, or an age such as 12h, 3d or 2w.",
  });
}

function parseDate(text: string): number {
  const [, day, time = "T00:00"] = /^(\d{4}-\d\d-\d\d)(T.+)?$/.exec(text) ?? [];
  // Date.parse takes 30 February for a day in March.
  const isReal = day && new Date(day).toJSON()?.startsWith(day);
  return isReal ? Date.parse(day + time) : Number.NaN;
}
