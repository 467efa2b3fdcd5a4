import type { ConversationPart, ConversationStore } from "../../ports/sources.js";
import type { Position } from "./positions.js";

type Start = Pick<Position, "from" | "midway">;

/** The text that one run gets, which an agent can read whole and still look at the code. */
export const BATCH_BYTES = 200_000;
/** About a greeting and its answer. */
const TRIVIAL_CHARACTERS = 120;

export interface Transcript {
  store: ConversationStore;
  path: string;
}

/** What may be read. */
export interface ReadScope {
  belongs(cwd: string): boolean;
  sinceMs: number;
  /** The marks of what has been sent. */
  given?: ReadonlySet<string>;
  signal?: AbortSignal;
}

/** Undefined for a trivial rest. Its position stays, so it is sent with whatever is said after it. */
export async function nextPart({ store, path }: Transcript, { from, midway }: Start, scope: ReadScope) {
  const part = await store.read(path, { ...scope, from, maxBytes: BATCH_BYTES });
  // The last words of a long conversation count, however few.
  const matters = part.more || part.edits > 0 || part.said >= (midway ? 1 : TRIVIAL_CHARACTERS);
  return matters && part.end > from ? part : undefined;
}

export const sizeOf = (part: ConversationPart) => Buffer.byteLength(part.text);

export async function unsentBytes(transcript: Transcript, start: Start, scope: ReadScope): Promise<number> {
  let bytes = 0;
  let part = await nextPart(transcript, start, scope);
  while (part) {
    bytes += sizeOf(part);
    part = part.more ? await nextPart(transcript, { from: part.end, midway: true }, scope) : undefined;
  }
  return bytes;
}
