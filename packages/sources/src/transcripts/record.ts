import type { TranscriptPassage } from "./passages.js";

/** What one line of a transcript tells. */
export interface TranscriptEntry {
  passages?: TranscriptPassage[];
  /** The passages needed an earlier line, so reading this line again by itself would not give them. */
  needsEarlierLine?: boolean;
  /** The folder of this line, and of those after it that name none. */
  cwd?: string;
  timeMs?: number;
  /** The line may have told something, but is not JSON. */
  isDamaged?: boolean;
  /** The line is a message to the agent, which is what a rewind goes back to. */
  startsTurn?: boolean;
  /** The line is the result of a tool call. */
  isResult?: boolean;
  /** The ids by which later lines may name this one as their parent. */
  ids?: string[];
  /** The id of the line that this one follows, or null if it follows none. Without it, it follows the last turn. */
  parent?: string | null;
  /** An id that the line keeps in every fork. */
  lastingId?: string;
  /** The id of the conversation in which the turns after this line were first said. */
  firstSaidIn?: string;
  /** The line's number in its thread. */
  ordinal?: number;
  /** The line takes back this many turns, or all turns from this ordinal on. */
  takesBack?: { turns: number } | { fromOrdinal: number };
}

/** How to read the lines of one conversation. */
export interface Format {
  /** False only for a line that tells nothing. It saves parsing the bulk. */
  matters(line: Buffer): boolean;
  /** Whether a line that begins so is speech. */
  speaks(line: Buffer): boolean;
  /** Makes a function that is given the records in order. It remembers tool calls until their results come. */
  createReader(): (record: unknown) => TranscriptEntry | undefined;
}

export interface TranscriptHead {
  id: string;
  agent: "claude" | "codex";
  cwd?: string;
  /** The id of the conversation that it was forked from, if the file says. */
  forkedFrom?: string;
  /** Held between agents, with no person in it. */
  sidechain: boolean;
  format: Format;
}

/** Undefined for a damaged line, which an agent that was killed leaves behind. */
export function parseRecord(line: Buffer | string): unknown {
  try {
    // Trimming also drops the byte order mark that an editor may have added.
    return JSON.parse(line.toString().trim());
  } catch {
    return undefined;
  }
}

// Records have dozens of shapes that change with each release, so fields are picked one at a time.
export function valueAt(record: unknown, ...keys: string[]): unknown {
  return keys.reduce(
    (value, key) => (typeof value === "object" && value !== null ? Reflect.get(value, key) : undefined),
    record,
  );
}

export function textAt(record: unknown, ...keys: string[]): string | undefined {
  const value = valueAt(record, ...keys);
  return typeof value === "string" ? value : undefined;
}

export function numberAt(record: unknown, ...keys: string[]): number | undefined {
  const value = valueAt(record, ...keys);
  return typeof value === "number" ? value : undefined;
}

export function listAt(record: unknown, ...keys: string[]): unknown[] {
  const value = valueAt(record, ...keys);
  return Array.isArray(value) ? value : [];
}

/** The texts of a message's content, which is a string or a list of blocks. */
export function textsOf(content: unknown): string[] {
  if (typeof content === "string") return [content];
  return Array.isArray(content) ? content.flatMap((block) => textAt(block, "text") ?? []) : [];
}

/** A test for any of these JSON strings. Inside another string their quotes are escaped, and do not match. */
export function holding(...words: string[]): (line: Buffer) => boolean {
  const needles = words.map((word) => Buffer.from(JSON.stringify(word)));
  return (line) => needles.some((needle) => line.includes(needle));
}

/** An id goes into labels and pages, so it must be a plain word. */
export const idAt = (record: unknown, key: string) => textAt(record, key)?.match(/^[\w.-]{1,100}$/)?.[0];
