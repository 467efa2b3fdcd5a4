import type { Run } from "../../model/run.js";
import type { RunRecord } from "../../project/store/records.js";

const COVERING: Run["status"][] = ["done", "proposed", "discarded", "undone"];

/** A run that met its cost limit after spending this much had a fair try, and must not be paid for daily. */
const FAIR_TRY_USD = 1;

export interface Position {
  /** The first byte that no run has dealt with. */
  from: number;
  /** The last run stopped there for size, and not because the conversation did. */
  midway: boolean;
  /** How many runs have failed from there. */
  failures: number;
  /** Those of them that cannot be put down to a small cost limit. */
  tries: number;
}

/**
 * Positions are derived from the runs' records and stored nowhere else, so that no crash can fall between
 * a run's landing and the move of its position.
 */
export function positionsIn(records: RunRecord[]): (conversation: string, size: number) => Position {
  const spans = new Map<string, { from: number; to: number; more: boolean; record: RunRecord }[]>();
  for (const record of records) {
    for (const { conversation, ...span } of record.spans ?? [])
      spans.set(conversation, [...(spans.get(conversation) ?? []), { ...span, record }]);
  }
  return (conversation, size) => {
    // A span past the end is of a file that has since been written anew.
    const own = (spans.get(conversation) ?? []).filter(({ to }) => to <= size);
    const covered = own.filter(({ record }) => COVERING.includes(record.run.status));
    const from = Math.max(0, ...covered.map(({ to }) => to));
    const failed = own
      .filter((span) => span.from === from)
      .map(({ record }) => record.run)
      .filter((run) => run.status === "failed" && !blocksEveryRun(run));
    const midway = covered.some(({ to, more }) => to === from && more);
    const tries = failed.filter(({ reason, costUsd = 0 }) => !reason || costUsd >= FAIR_TRY_USD).length;
    return { from, midway, failures: failed.length, tries };
  };
}

/** Such a failure says nothing about the conversation, and the next run would meet it too. */
export const blocksEveryRun = ({ reason }: Run) => reason === "rate-limit" || reason === "auth";
