import type { FileHandle } from "node:fs/promises";
import { resolve } from "node:path";
import type { ConversationPart, ConversationStore } from "@codealmanac/core";
import { entriesOf, type PlacedEntry } from "./entries.js";
import { editedPath, shortener } from "./paths.js";
import type { TranscriptHead } from "./record.js";

type Options = Parameters<ConversationStore["read"]>[1];

const AGENTS = { claude: "Claude Code", codex: "Codex" };
/** Room for the heading of a piece and the blank line after it. */
const FRAME_BYTES = 32;

/**
 * The conversation from `from` on, in parts that end between turns. A turn that is too large for any part is
 * split, and a position inside its line then counts the characters of it that have been given.
 */
export async function* partsOf(
  file: FileHandle,
  head: TranscriptHead,
  options: Options,
): AsyncGenerator<ConversationPart> {
  const { from, maxBytes } = options;
  const tell = teller(head, options);
  let part = emptyPart(head, from);
  let room = maxBytes;
  let files = new Set<string>();
  for await (const entry of entriesOf(file, head, options)) {
    const { text, edited } = tell(entry);
    for (const piece of piecesOf(entry, text, options)) {
      const bytes = Buffer.byteLength(piece.block);
      if (bytes > room && part.text) {
        yield { ...part, end: piece.start, more: true };
        [part, room, files] = [emptyPart(head, piece.start), maxBytes, new Set()];
      }
      room -= bytes;
      part.text += piece.block;
      if (entry.speaker) part.said += piece.length;
      for (const path of edited) files.add(path);
      part.edits = files.size;
    }
    part.end = entry.end;
  }
  yield part;
}

export function emptyPart(
  { id, agent }: Pick<TranscriptHead, "id" | "agent">,
  from: number,
): ConversationPart {
  const label = `${AGENTS[agent]} conversation ${id}${from ? `, from byte ${from}` : ""}`;
  const origin = { type: "conversation", agent, session_id: id, ...(from ? { part: String(from) } : {}) };
  return { label, origin, text: "", end: from, more: false, said: 0, edits: 0 };
}

/** Gives what may be told of an entry. */
function teller(head: TranscriptHead, { belongs, sinceMs = 0 }: Options) {
  const shorten = head.cwd ? shortener(head.cwd) : (text: string) => text;
  return ({ text = "", edited = [], cwd = "", timeMs = sinceMs }: PlacedEntry) => {
    if ((!text && edited.length === 0) || timeMs < sinceMs || !belongs(cwd)) return { text: "", edited: [] };
    const paths = edited.map((path) => editedPath(resolve(cwd, path), head.cwd ?? cwd, belongs));
    return { text: shorten(text).trim() || paths.join("\n"), edited: paths };
  };
}

function* piecesOf(entry: PlacedEntry, text: string, { from, maxBytes }: Options) {
  const heading = entry.speaker ?? (entry.edited ? "Edited" : "Note");
  // A list of files can be longer than its line, and a position must stay inside the line.
  const lastStart = entry.end - entry.start - 1;
  for (let at = Math.max(0, from - entry.start); at < text.length; ) {
    const cut = at + fitting(text.slice(at), maxBytes - FRAME_BYTES);
    const piece = cut > lastStart ? text.slice(at) : text.slice(at, cut);
    const block = `## ${heading}${at ? " (continued)" : ""}\n${piece}\n\n`;
    yield { start: entry.start + at, block, length: piece.length };
    at += piece.length;
  }
}

/** How much of `text` to take: up to the best break that fits, so that a secret stays whole for redaction. */
function fitting(text: string, bytes: number): number {
  if (Buffer.byteLength(text) <= bytes) return text.length;
  const { read } = new TextEncoder().encodeInto(text, new Uint8Array(Math.max(bytes, 4)));
  const start = text.slice(0, read);
  const mark = ["\n\n", "\n", " "].find((mark) => start.lastIndexOf(mark) > 0);
  return mark ? start.lastIndexOf(mark) + mark.length : read;
}
