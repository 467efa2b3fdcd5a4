import { basename } from "node:path";
import type { Warning } from "../../model/diagnostic.js";
import { messageOf } from "../../model/errors.js";
import { stopIfCancelled } from "../../pipeline/preflight.js";
import type { ConversationStore } from "../../ports/sources.js";
import type { GitProject } from "../../project/git-project.js";
import type { RunRecord } from "../../project/store/records.js";
import { syncFile } from "./choices.js";
import { type ReadScope, type Transcript, unsentBytes } from "./parts.js";
import { type Position, positionsIn } from "./positions.js";
import { readTranscriptCache, type TranscriptFacts, writeTranscriptCache } from "./transcript-cache.js";

interface Conversation extends Transcript {
  /** It stays the same when the file is moved, as Codex does to archive it. */
  key: string;
  id: string;
  agent: string;
  cwd: string;
  facts: TranscriptFacts;
}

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
      const key = `${facts.about.agent}/${facts.about.id}/${basename(path)}`;
      // Of two copies of one conversation, the longer has all of the other.
      const twin = byKey.get(key);
      const better =
        !twin || (scope.belongs(facts.about.cwd) && (size > twin.facts.size || !scope.belongs(twin.cwd)));
      if (better) byKey.set(key, { ...facts.about, key, store, path, facts });
    }
  }
  const conversations = [...byKey.values()];

  async function measure({ facts, ...transcript }: Conversation, position: Position) {
    const { from } = position;
    const { sinceMs } = scope;
    if (facts.unsent?.from === from && facts.unsent.sinceMs === sinceMs) return facts.unsent.bytes;
    const bytes = await unsentBytes(transcript, position, scope);
    known.set(transcript.path, { ...facts, unsent: { from, sinceMs, bytes } });
    return bytes;
  }

  /** This project's conversations that have something to send, the oldest first. */
  async function unsent(records: RunRecord[], excluded: Set<string>): Promise<Unsent[]> {
    const positionOf = positionsIn(records);
    const found: Unsent[] = [];
    for (const each of conversations) {
      if (each.facts.modifiedMs < scope.sinceMs || excluded.has(each.id) || !scope.belongs(each.cwd))
        continue;
      const position = positionOf(each.key, each.facts.size);
      if (position.from === each.facts.size) continue;
      const bytes = await measure(each, position).catch(unreadable(each.path));
      if (bytes) found.push({ ...each, ...position, bytes });
    }
    writeTranscriptCache(cache, recalled, known);
    return found.sort((a, b) => a.facts.modifiedMs - b.facts.modifiedMs);
  }
  return { conversations, unsent };
}
