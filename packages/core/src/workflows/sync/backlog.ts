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

interface BacklogOptions {
  scope: ReadScope;
  everything: boolean;
  warnings: Warning[];
}

/** What the steps of one look at the transcripts share. */
interface StoreSurvey {
  project: GitProject;
  scope: ReadScope;
  /** The cache as it was stored, and as it will be. Both are by the transcript's path. */
  cached: Map<string, TranscriptFacts>;
  known: Map<string, TranscriptFacts>;
  /** Makes a handler that leaves a transcript out, with a warning. */
  unreadable(path: string): (error: unknown) => undefined;
}

/** The conversations on this machine. A transcript is opened only if it has changed since the last look. */
export async function openBacklog(
  project: GitProject,
  stores: ConversationStore[],
  { scope, everything, warnings }: BacklogOptions,
) {
  const cache = syncFile(project, "transcripts.json");
  const unreadable = (path: string) => (error: unknown) => {
    stopIfCancelled(scope.signal);
    warnings.push({ code: "conversation-unreadable", message: `${path} was left out: ${messageOf(error)}` });
    return undefined;
  };
  const survey: StoreSurvey = {
    project,
    scope,
    cached: readTranscriptCache(cache),
    known: new Map(),
    unreadable,
  };
  const conversations = await listConversations(stores, everything, survey);
  return {
    conversations,
    /** This project's conversations that have something to send, the oldest first. */
    async unsent(records: RunRecord[], excludedIds: Set<string>) {
      const found = await findUnsent(conversations, spansIn(records), excludedIds, survey);
      writeTranscriptCache(cache, survey.cached, survey.known);
      return found;
    },
  };
}

async function listConversations(
  stores: ConversationStore[],
  everything: boolean,
  { scope, cached, known, unreadable }: StoreSurvey,
): Promise<Conversation[]> {
  const byKey = new Map<string, Conversation>();
  for (const store of stores) {
    for (const { path, size, modifiedMs } of await store.list()) {
      if (modifiedMs < scope.sinceMs && !everything) continue;
      stopIfCancelled(scope.signal);
      const old = cached.get(path);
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
  return [...byKey.values()];
}

async function findUnsent(
  conversations: Conversation[],
  spans: Map<string, SentSpan[]>,
  excludedIds: Set<string>,
  { project, scope, known, unreadable }: StoreSurvey,
) {
  const sent = createSentHistory(project, conversations, { spans, signal: scope.signal, unreadable });
  const exclusions = createExclusions(conversations, excludedIds, scope.signal);
  const cacheKeyOf = createCacheKey(conversations, spans, [scope.sinceMs, excludedIds.size]);

  async function measure(each: Conversation, own: SentSpan[], privateMarks: Set<string>) {
    if (await exclusions.sharesTurns(each, privateMarks)) return undefined;
    const from = await sent.positionIn(each);
    const bytes = await unsentBytes(each, positionAt(from, own), { ...scope, given: await sent.marks() });
    known.set(each.path, { ...each.facts, unsent: { basis: cacheKeyOf(each, bytes), from, bytes } });
    return { from, bytes };
  }

  const found: Unsent[] = [];
  for (const each of conversations) {
    if (each.facts.modifiedMs < scope.sinceMs || !scope.belongs(each.cwd) || exclusions.has(each.id))
      continue;
    const own = spans.get(each.key) ?? [];
    if ((lastCovered(own, each.facts.size)?.to ?? 0) === each.facts.size) continue;
    const old = each.facts.unsent;
    // A failure to read the private marks is not this transcript's, and stops the sync.
    const rest =
      old && old.basis === cacheKeyOf(each, old.bytes)
        ? old
        : await measure(each, own, await exclusions.privateMarks()).catch(unreadable(each.path));
    if (rest?.bytes) found.push({ ...each, ...positionAt(rest.from, own), bytes: rest.bytes });
  }
  return {
    unsent: found
      .filter(({ id }) => !exclusions.has(id))
      .sort((a, b) => a.facts.modifiedMs - b.facts.modifiedMs),
    excluded: exclusions.ids(),
    given: sent.marks,
  };
}

/** Makes a function that names all that the count of a conversation's unsent `bytes` rests on, besides its file. */
function createCacheKey(conversations: Conversation[], spans: Map<string, SentSpan[]>, choices: number[]) {
  const sentSpans = [...spans.values()].flat().filter(isCovered).length;
  const fileCounts = new Map<string, number>();
  for (const { id } of conversations) fileCounts.set(id, (fileCounts.get(id) ?? 0) + 1);
  return ({ key, id }: Conversation, bytes: number): string => {
    // Text that waits may since have been sent with a fork, or been taken back in another file of its thread.
    const elsewhere = bytes > 0 ? [sentSpans, fileCounts.get(id)] : [0];
    return [lastCovered(spans.get(key) ?? [])?.run.id, ...choices, ...elsewhere].join();
  };
}
