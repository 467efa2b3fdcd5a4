// Knows what has been sent even when a position cannot say, because the file was written anew or is a fork. Each span
// of a run's record has the marks of what it sent, and an anchor by which its position can be checked.
import * as z from "zod";
import type { GitProject } from "../../project/git-project.js";
import { storedFile } from "../../project/store/stored-file.js";
import { syncFile } from "./choices.js";
import type { Conversation } from "./conversation.js";
import { isCovered, lastCovered, type SentSpan } from "./positions.js";
import { readOrRelearn } from "./transcript-cache.js";

/** What records from before there were marks lack. It is worked out from the transcripts, once for each conversation. */
const recoveredSchema = z.object({ end: z.number(), marks: z.string(), anchor: z.string().optional() });
const recoveredFile = storedFile(1, z.object({ conversations: z.record(z.string(), recoveredSchema) }));

interface SentHistoryOptions {
  spans: Map<string, SentSpan[]>;
  signal?: AbortSignal;
  unreadable(path: string): (error: unknown) => undefined;
}

/** Nothing is read until it is asked for, so that a sync with nothing new pays nothing for it. */
export function createSentHistory(
  project: GitProject,
  conversations: Conversation[],
  options: SentHistoryOptions,
) {
  const { spans } = options;
  let loading:
    | Promise<{ marks: Set<string>; recovered: Awaited<ReturnType<typeof recoverMarks>> }>
    | undefined;
  function load() {
    loading ??= recoverMarks(project, conversations, options).then((recovered) => {
      const all = [...[...spans.values()].flat().filter(isCovered), ...recovered.values()];
      return { recovered, marks: new Set(all.flatMap(({ marks }) => marks?.match(/\S+/g) ?? [])) };
    });
    return loading;
  }
  return {
    marks: async () => (await load()).marks,

    /** Where the conversation goes on: after its last span, or at the start of a file that was written anew. */
    async positionIn({ key, store, path, facts }: Conversation): Promise<number> {
      const own = spans.get(key) ?? [];
      const last = lastCovered(own);
      const checkable = last?.anchor === undefined ? (await load()).recovered.get(key) : last;
      if (!last || !checkable || !store.anchorAt) return lastCovered(own, facts.size)?.to ?? 0;
      return (await store.anchorAt(path, last.to)) === checkable.anchor ? last.to : 0;
    },
  };
}

async function recoverMarks(
  project: GitProject,
  conversations: Conversation[],
  { spans, signal, unreadable }: SentHistoryOptions,
) {
  const file = syncFile(project, "marks.json");
  const recovered = readOrRelearn(() => recoveredFile.read(file)?.conversations);
  let changed = false;
  for (const { key, store, path } of conversations) {
    const last = lastCovered((spans.get(key) ?? []).filter(({ marks }) => marks === undefined));
    if (!last || recovered.get(key)?.end === last.to) continue;
    const sent = { end: last.to, more: last.more, atMs: Date.parse(last.run.startedAt) };
    const found = await store.marks?.(path, { sent, signal }).catch(unreadable(path));
    if (!found) continue;
    recovered.set(key, { end: last.to, marks: found.marks.join(" "), anchor: found.anchor });
    changed = true;
  }
  if (changed) recoveredFile.write(file, { conversations: Object.fromEntries(recovered) });
  return recovered;
}
