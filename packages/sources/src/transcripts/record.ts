/** What one line of a transcript tells. */
export interface TranscriptEntry {
  speaker?: "User" | "Agent";
  text?: string;
  edited?: string[];
  /** The folder of this line, and of those after it that name none. */
  cwd?: string;
}

/** How to read the lines of one conversation. */
export interface Format {
  /** False only for a line that cannot hold speech, an edit or a folder. It saves parsing the bulk. */
  matters(line: Buffer): boolean;
  /** Whether the line may name the folder of later lines. */
  moves(line: Buffer): boolean;
  /** Whether a line that begins so is speech. */
  speaks(line: Buffer): boolean;
  entry(record: unknown): TranscriptEntry | undefined;
}

export interface TranscriptHead {
  id: string;
  agent: "claude" | "codex";
  cwd?: string;
  /** Held between agents, with no person in it. */
  sidechain: boolean;
  format: Format;
}

/** Undefined for a damaged line, which an agent that was killed leaves behind. */
export function parseRecord(line: Buffer): unknown {
  try {
    return JSON.parse(line.toString());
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
