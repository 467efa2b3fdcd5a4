import type { ConversationPart, ConversationStore } from "../ports/sources.js";

/** The text that one run gets, which an agent can read whole and still look at the code. */
export const BATCH_BYTES = 200_000;
/** About a greeting and its answer. */
const TRIVIAL_CHARACTERS = 120;

export interface Transcript {
  store: ConversationStore;
  path: string;
}

/** What may be read. */
export interface Scope {
  belongs(cwd: string): boolean;
  sinceMs: number;
  signal?: AbortSignal;
}

/** Undefined for a trivial rest. Its position stays, so it is sent with whatever is said after it. */
export async function nextPart({ store, path }: Transcript, from: number, scope: Scope) {
  const part = await store.read(path, { ...scope, from, maxBytes: BATCH_BYTES });
  const matters = part.more || part.edits > 0 || part.said >= TRIVIAL_CHARACTERS;
  return matters && part.end > from ? part : undefined;
}

export const sizeOf = (part: ConversationPart) => Buffer.byteLength(part.text);

export async function unsentBytes(transcript: Transcript, from: number, scope: Scope): Promise<number> {
  let bytes = 0;
  let part = await nextPart(transcript, from, scope);
  while (part) {
    bytes += sizeOf(part);
    part = part.more ? await nextPart(transcript, part.end, scope) : undefined;
  }
  return bytes;
}
