import type { ConversationPart } from "@codealmanac/core";
import { fitting } from "./cut.js";
import { sequelIdOf } from "./files.js";
import type { OpenTranscript } from "./open.js";
import { isLive, type OutlineLine, outlineOf } from "./outline.js";
import { type TranscriptPassage, withHeadingsEscaped } from "./passages.js";
import { isInScope, type ReadOptions, readPassages } from "./read-passages.js";
import { noticeAt, wasSent } from "./taken-back.js";

const AGENTS = { claude: "Claude Code", codex: "Codex" };
/** Room for what surrounds a heading, and for the blank line after the piece. */
const FRAME_BYTES = 28;

/** The smallest thing that a part takes whole. */
interface Piece {
  start: number;
  block: string;
  said: number;
  edited: string[];
  marks: string[];
}

/**
 * The conversation from `from` on, in parts that end between turns. A turn that is too large for any part is
 * split, and a position inside its line then counts the characters of it that have been given.
 */
export async function* partsOf(
  transcript: OpenTranscript,
  options: ReadOptions,
): AsyncGenerator<ConversationPart> {
  const { from, maxBytes } = options;
  const { lines = [], end = 0 } =
    (await outlineOf(transcript, options.signal)).files.get(transcript.path) ?? {};
  let part = emptyPart(transcript, from);
  let room = maxBytes;
  let files = new Set<string>();
  for await (const piece of piecesOf(transcript, lines, options)) {
    const bytes = Buffer.byteLength(piece.block);
    if (bytes > room && part.text) {
      yield { ...part, end: piece.start, more: true };
      [part, room, files] = [emptyPart(transcript, piece.start), maxBytes, new Set()];
    }
    room -= bytes;
    part.text += piece.block;
    part.said += piece.said;
    for (const mark of piece.marks) part.marks.push(mark);
    for (const path of piece.edited) files.add(path);
    part.edits = files.size;
  }
  yield { ...part, end: Math.max(from, end) };
}

export function emptyPart(
  { path, head: { id, agent } }: OpenTranscript,
  from: number,
): Required<ConversationPart> {
  const sequel = sequelIdOf(path);
  const label = `${AGENTS[agent]} conversation ${id}${sequel ? ", after a revert" : ""}${from ? `, from byte ${from}` : ""}`;
  const part = [sequel, from].filter(Boolean).join("-");
  const origin = { type: "conversation", agent, session_id: id, ...(part ? { part } : {}) };
  return { label, origin, text: "", end: from, more: false, said: 0, edits: 0, marks: [] };
}

async function* piecesOf(
  transcript: OpenTranscript,
  lines: OutlineLine[],
  options: ReadOptions,
): AsyncGenerator<Piece> {
  const isNew = (line: OutlineLine) =>
    isLive(line) && !wasSent(line, options.given) && isInScope(line, options);
  const wanted = lines.filter((line) => line.end > options.from && (line.takesBack || isNew(line)));
  for await (const { line, passages } of readPassages(transcript, wanted, options)) {
    const pieces: Piece[] = [];
    if (isNew(line)) for await (const piece of split(line, passages, options)) pieces.push(piece);
    if (line.mark) pieces.at(-1)?.marks.push(line.mark);
    const notice = line.takesBack && (await noticeAt(transcript, line, options));
    if (notice) {
      // A notice has no position of its own, so it must stay with the beginning of its line.
      const { block = "", said = 0, edited = [], marks = [] } = pieces.shift() ?? {};
      yield {
        start: line.start,
        block: notice.block + block,
        said: notice.block.length + said,
        edited,
        marks: [...notice.marks, ...marks],
      };
    }
    yield* pieces;
  }
}

async function* split(
  line: OutlineLine,
  passages: TranscriptPassage[],
  { from, maxBytes }: ReadOptions,
): AsyncGenerator<Piece> {
  // A list of files can be longer than its line, and a position must stay inside the line.
  const lastStart = line.end - 1;
  let start = line.start;
  for (const { heading, text, files = [], counts } of passages) {
    for (let at = Math.max(0, from - start); at < text.length; ) {
      const cut = at + (await fitting(text.slice(at), maxBytes - FRAME_BYTES - heading.length));
      const piece = start + cut > lastStart ? text.slice(at) : text.slice(at, cut);
      yield {
        start: Math.min(start + at, lastStart),
        // A cut can bring the words of a heading to the start of a line.
        block: `## ${heading}${at ? " (continued)" : ""}\n${withHeadingsEscaped(piece)}\n\n`,
        said: counts === "speech" ? piece.length : 0,
        edited: counts === "edit" ? files : [],
        marks: [],
      };
      at += piece.length;
    }
    start += text.length;
  }
}
