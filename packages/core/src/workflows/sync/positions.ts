import type { Run } from "../../model/run.js";
import { blocksEveryRun } from "../../pipeline/series.js";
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

export type SentSpan = NonNullable<RunRecord["spans"]>[number] & { run: Run };

/**
 * Each conversation's spans, newest first. Positions are derived from the runs' records and stored nowhere else, so
 * that no crash can fall between a run's landing and the move of its position.
 */
export function spansIn(records: RunRecord[]): Map<string, SentSpan[]> {
  const byConversation = new Map<string, SentSpan[]>();
  for (const { run, spans = [] } of records) {
    for (const span of spans) {
      const own = byConversation.get(span.conversation) ?? [];
      own.push({ ...span, run });
      byConversation.set(span.conversation, own);
    }
  }
  return byConversation;
}

export const isCovered = ({ run }: SentSpan) => COVERING.includes(run.status);

/** The span after which a conversation goes on, if its file has only grown since. */
export function lastCovered(spans: SentSpan[], size = Infinity): SentSpan | undefined {
  // A span past the end is of a file that has since been written anew. One with an anchor can be checked for that.
  const covered = spans.filter((span) => isCovered(span) && (span.to <= size || span.anchor !== undefined));
  return covered.find(({ anchor }) => anchor !== undefined) ?? covered.sort((a, b) => b.to - a.to)[0];
}

export function positionAt(from: number, spans: SentSpan[]): Position {
  const last = lastCovered(spans);
  // After a file is written anew, its position is 0 again, but the failures of the old file are past.
  const isCurrent = ({ run }: SentSpan) => from > 0 || !last || run.startedAt > last.run.startedAt;
  const failed = spans
    .filter((span) => span.from === from && isCurrent(span))
    .map(({ run }) => run)
    .filter((run) => run.status === "failed" && !blocksEveryRun(run));
  const midway = spans.some((span) => isCovered(span) && span.to === from && span.more);
  const tries = failed.filter(({ reason, costUsd = 0 }) => !reason || costUsd >= FAIR_TRY_USD).length;
  return { from, midway, failures: failed.length, tries };
}
