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
  note: TranscriptFacts;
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
  const memory = syncFile(project, "transcripts.json");
  const recalled = readTranscriptCache(memory);
  const notes = new Map<string, TranscriptFacts>();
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
      const note =
        old?.size === size && old.modifiedMs === modifiedMs
          ? old
          : await store.describe(path).then((about) => ({ size, modifiedMs, about }), unreadable(path));
      if (note) notes.set(path, note);
      if (!note?.about) continue;
      const key = `${note.about.agent}/${note.about.id}/${basename(path)}`;
      // Of two copies of one conversation, the longer has all of the other.
      const twin = byKey.get(key);
      const better =
        !twin || (scope.belongs(note.about.cwd) && (size > twin.note.size || !scope.belongs(twin.cwd)));
      if (better) byKey.set(key, { ...note.about, key, store, path, note });
    }
  }
  const conversations = [...byKey.values()];

  async function measure({ note, ...transcript }: Conversation, position: Position) {
    const { from } = position;
    const { sinceMs } = scope;
    if (note.unsent?.from === from && note.unsent.sinceMs === sinceMs) return note.unsent.bytes;
    const bytes = await unsentBytes(transcript, position, scope);
    notes.set(transcript.path, { ...note, unsent: { from, sinceMs, bytes } });
    return bytes;
  }

  /** This project's conversations that have something to send, the oldest first. */
  async function unsent(records: RunRecord[], excluded: Set<string>): Promise<Unsent[]> {
    const positionOf = positionsIn(records);
    const found: Unsent[] = [];
    for (const each of conversations) {
      if (each.note.modifiedMs < scope.sinceMs || excluded.has(each.id) || !scope.belongs(each.cwd)) continue;
      const position = positionOf(each.key, each.note.size);
      if (position.from === each.note.size) continue;
      const bytes = await measure(each, position).catch(unreadable(each.path));
      if (bytes) found.push({ ...each, ...position, bytes });
    }
    writeTranscriptCache(memory, recalled, notes);
    return found.sort((a, b) => a.note.modifiedMs - b.note.modifiedMs);
  }
  return { conversations, unsent };
}
