import { basename } from "node:path";
import type { Warning } from "../../model/diagnostic.js";
import { messageOf } from "../../model/errors.js";
import { stopIfCancelled } from "../../pipeline/preflight.js";
import type { ConversationStore } from "../../ports/sources.js";
import type { GitProject } from "../../project/git-project.js";
import type { RunRecord } from "../../project/store/records.js";
import { syncFile } from "./choices.js";
import type { Conversation } from "./conversation.js";
import { createExclusions } from "./exclusions.js";
import { type ReadScope, unsentBytes } from "./parts.js";
import { isCovered, lastCovered, type Position, positionAt, type SentSpan, spansIn } from "./positions.js";
import { createSentHistory } from "./sent-history.js";
import { readTranscriptCache, type TranscriptFacts, writeTranscriptCache } from "./transcript-cache.js";

export interface Unsent extends Conversation, Position {
  bytes: number;
}

/** The conversations on this machine. A transcript is opened only if it has changed since the last look. */
export async function openBacklog(
  project: GitProject,
  stores: ConversationStore[],
  { scope, everything, warnings }: { scope: ReadScope; everything: boolean; warnings: Warning[] },
) {
  const cache = syncFile(project, "transcripts.json");
  const recalled = readTranscriptCache(cache);
  const known = new Map<string, TranscriptFacts>();
  const unreadable = (path: string) => (error: unknown) => {
    stopIfCancelled(scope.signal);
    warnings.push({ code: "conversation-unreadable", message: `${path} was left out: ${messageOf(error)}` });
    return undefined;
  };

  const byKey = new Map<string, Conversation>();
  for (const store of stores) {
    for (const { path, size, modifiedMs } of await store.list()) {
      if (modifiedMs < scope.sinceMs && !everything) continue;
      stopIfCancelled(scope.signal);
      const old = recalled.get(path);
      const facts =
        old?.size === size && old.modifiedMs === modifiedMs
          ? old
          : await store.describe(path).then((about) => ({ size, modifiedMs, about }), unreadable(path));
      if (facts) known.set(path, facts);
      if (!facts?.about) continue;
      const key = `${facts.about.agent}/${facts.about.id}/${basename(path, ".zst")}`;
      // Of two copies of one conversation, the longer has all of the other.
      const twin = byKey.get(key);
      const better =
        !twin || (scope.belongs(facts.about.cwd) && (size > twin.facts.size || !scope.belongs(twin.cwd)));
      if (better) byKey.set(key, { ...facts.about, key, store, path, facts });
    }
  }
  const conversations = [...byKey.values()];

  /** This project's conversations that have something to send, the oldest first. */
  async function unsent(records: RunRecord[], excludedIds: Set<string>) {
    const spans = spansIn(records);
    const sent = createSentHistory(project, conversations, { spans, signal: scope.signal, unreadable });
    const exclusions = createExclusions(conversations, excludedIds, scope.signal);
    const sentSpans = [...spans.values()].flat().filter(isCovered).length;
    const filesOf = new Map<string, number>();
    for (const { id } of conversations) filesOf.set(id, (filesOf.get(id) ?? 0) + 1);

    async function measure(each: Conversation, own: SentSpan[]) {
      // Text that waits may since have been sent with a fork, or been taken back in another file of its thread.
      const basisFor = (bytes: number) =>
        [
          lastCovered(own)?.run.id,
          scope.sinceMs,
          excludedIds.size,
          bytes && [sentSpans, filesOf.get(each.id)],
        ].join();
      const old = each.facts.unsent;
      if (old && old.basis === basisFor(old.bytes)) return old;
      if (await exclusions.sharesTurns(each)) return undefined;
      const from = await sent.positionIn(each);
      const bytes = await unsentBytes(each, positionAt(from, own), { ...scope, given: await sent.marks() });
      known.set(each.path, { ...each.facts, unsent: { basis: basisFor(bytes), from, bytes } });
      return { from, bytes };
    }

    const found: Unsent[] = [];
    for (const each of conversations) {
      if (each.facts.modifiedMs < scope.sinceMs || !scope.belongs(each.cwd) || exclusions.has(each.id))
        continue;
      const own = spans.get(each.key) ?? [];
      if ((lastCovered(own, each.facts.size)?.to ?? 0) === each.facts.size) continue;
      const rest = await measure(each, own).catch(unreadable(each.path));
      if (rest?.bytes) found.push({ ...each, ...positionAt(rest.from, own), bytes: rest.bytes });
    }
    writeTranscriptCache(cache, recalled, known);
    return {
      unsent: found
        .filter(({ id }) => !exclusions.has(id))
        .sort((a, b) => a.facts.modifiedMs - b.facts.modifiedMs),
      excluded: exclusions.ids(),
      given: sent.marks,
    };
  }
  return { conversations, unsent };
}
