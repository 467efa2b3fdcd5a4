import type { Run } from "../../model/run.js";
import type { Budget } from "../../pipeline/budget.js";
import type { RunOptions } from "../../pipeline/run-options.js";
import { endsSeries, runSeries, type SeriesOutcome } from "../../pipeline/series.js";
import type { Ports } from "../../ports/ports.js";
import type { Unsent } from "./backlog.js";
import { type Batch, runBatch, takeBatch } from "./batch.js";
import { nextPart, type ReadScope, sizeOf } from "./parts.js";

/** Sends `ready` in batches until a limit is met, and leaves in each one's `bytes` what is still unsent. */
export function sendBatches(
  ports: Ports,
  ready: Unsent[],
  { options, scope, budget }: { options: RunOptions; scope: ReadScope; budget: Budget },
): Promise<SeriesOutcome> {
  const queue = [...ready].sort((a, b) => a.failures - b.failures);
  let given = scope.given;
  async function sendNext(maxCostUsd: number): Promise<Run | undefined> {
    const withBatch = new Set(given);
    const batch = await readBatch(takeBatch(queue), { ...scope, given: withBatch });
    if (batch.length === 0) return undefined;
    const run = await runBatch(ports, { ...options, maxCostUsd }, batch);
    if (run.status === "failed" || endsSeries(run)) return run;
    given = withBatch;
    queue.unshift(...advance(batch));
    return run;
  }
  return runSeries({ budget, signal: options.signal }, function* () {
    while (queue.length > 0) yield sendNext;
  });
}

/** Adds the marks of each part to `given` as it goes, since a conversation and its fork may share a batch. */
async function readBatch(conversations: Unsent[], scope: ReadScope & { given: Set<string> }): Promise<Batch> {
  const batch: Batch = [];
  for (const conversation of conversations) {
    const part = await nextPart(conversation, conversation, scope);
    if (!part) {
      conversation.bytes = 0;
      continue;
    }
    for (const mark of part.marks ?? []) scope.given.add(mark);
    batch.push({
      conversation,
      part,
      anchor: await conversation.store.anchorAt?.(conversation.path, part.end),
    });
  }
  return batch;
}

/** Moves past what was sent, and gives those of which more follows. */
function advance(batch: Batch): Unsent[] {
  for (const { conversation, part } of batch) {
    conversation.from = part.end;
    conversation.midway = part.more;
    conversation.bytes = part.more ? Math.max(1, conversation.bytes - sizeOf(part)) : 0;
  }
  return batch.filter(({ part }) => part.more).map(({ conversation }) => conversation);
}
