import { closeSync, openSync, readSync } from "node:fs";
import { decodeText } from "@codealmanac/wiki-format/text";
import { AlmanacError } from "../../model/errors.js";
import { LIMITS, megabytes } from "../../model/limits.js";

export type Stdin = string | AsyncIterable<string | Uint8Array>;

/** Reads no further than the limit, so that a pipe without end is refused too. */
export async function readBounded(label: string, chunks: Stdin | Iterable<Uint8Array>): Promise<Buffer> {
  const parts: Buffer[] = [];
  let size = 0;
  for await (const chunk of typeof chunks === "string" ? [chunks] : chunks) {
    const part = Buffer.from(chunk);
    parts.push(part);
    size += part.length;
    if (size <= LIMITS.sourceBytes) continue;
    // A big picture in a folder of notes is passed over as a binary file, not refused for its size.
    const start = Buffer.concat(parts).subarray(0, 8192);
    if (!decodeText(start)) return start;
    throw tooLarge(label);
  }
  return Buffer.concat(parts);
}

export function* chunksOf(path: string): Iterable<Uint8Array> {
  const file = openSync(path, "r");
  try {
    const chunk = Buffer.alloc(64 * 1024);
    for (let size = readSync(file, chunk); size > 0; size = readSync(file, chunk))
      yield chunk.subarray(0, size);
  } finally {
    closeSync(file);
  }
}

/** The text, or the error that says why there is none. */
export function textOf(label: string, bytes: Buffer): string | AlmanacError {
  const text = bytes.subarray(0, 5).toString() === "%PDF-" ? undefined : decodeText(bytes)?.text;
  if (text === undefined) {
    return new AlmanacError("input-unreadable", `${label} is not text`, {
      hint: "Convert it to text or Markdown.",
    });
  }
  return text.trim()
    ? text
    : new AlmanacError("input-empty", `${label} is empty`, { hint: "Write the note first." });
}

export const tooLarge = (label: string) =>
  new AlmanacError(
    "input-too-large",
    `${label} is over ${megabytes(LIMITS.sourceBytes)} of text, the limit for a source`,
    {
      hint: "Split it, or ingest the part that matters.",
    },
  );
