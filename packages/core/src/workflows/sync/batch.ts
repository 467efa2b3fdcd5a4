import type { Run } from "../../model/run.js";
import { sourceId } from "../../pipeline/inputs/source.js";
import { runWorkflow } from "../../pipeline/pipeline.js";
import type { RunOptions } from "../../pipeline/run-options.js";
import { endedRun } from "../../pipeline/series.js";
import type { BuiltInTask } from "../../pipeline/workflow.js";
import type { Ports } from "../../ports/ports.js";
import type { ConversationPart } from "../../ports/sources.js";
import type { Unsent } from "./backlog.js";
import { BATCH_BYTES } from "./parts.js";
import { syncPrompt } from "./prompt.js";

const MOST_IN_BATCH = 10;

export type Batch = { conversation: Unsent; part: ConversationPart; anchor?: string }[];

/** Takes what fits in one run from the front of `queue`. One that has failed goes alone, to sink no other. */
export function takeBatch(queue: Unsent[]): Unsent[] {
  let bytes = 0;
  const end = queue.findIndex((each, at) => {
    bytes += each.bytes;
    return at > 0 && (at === MOST_IN_BATCH || bytes > BATCH_BYTES || each.failures > 0 || queue[0]?.failures);
  });
  return queue.splice(0, end < 0 ? queue.length : end);
}

/** Gives the run however it ended. Rejects only if none was started. */
export function runBatch(ports: Ports, options: RunOptions, batch: Batch): Promise<Run> {
  const sources = batch.map(({ conversation: { agent, key, from }, part: { label, text, origin } }) => ({
    label,
    text,
    origin: { ...origin, id: sourceId(`${agent} conversation`, `${key}@${from}`) },
  }));
  const texts = sources.map(({ text }) => text);
  const task: BuiltInTask = {
    inputs: sources.map(({ label }) => label),
    sources,
    spans: batch.map(({ conversation: { key, from }, part, anchor }) => ({
      conversation: key,
      from,
      to: part.end,
      more: part.more,
      marks: part.marks?.join(" "),
      anchor,
    })),
    async conduct({ briefing, ask, relatedPages }) {
      await ask(syncPrompt(briefing, await relatedPages(texts)));
    },
  };
  return endedRun(
    runWorkflow(ports, { name: "sync", prepare: () => task }, { ...options, allowDirty: true }),
  );
}
