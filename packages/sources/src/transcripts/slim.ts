import type { FileHandle } from "node:fs/promises";
import { type TranscriptLine, WINDOW_BYTES } from "./lines.js";

const LONGEST_STRING = 2 ** 18;
const QUOTE = 34;
const BACKSLASH = 92;

export const leftOut = (bytes: number) => `[${bytes} bytes are left out here: too long to read]`;
export const hasGap = (text: string) => text.includes(" bytes are left out here: too long to read]");

/**
 * A line of JSON that is too long to hold, with a note in place of each long string, so that the words beside a
 * pasted image survive. If that is still too long, `whole` is false and `bytes` is its beginning.
 */
export async function slim(file: FileHandle, line: TranscriptLine, signal?: AbortSignal) {
  const chunk = Buffer.allocUnsafe(LONGEST_STRING);
  const kept = Buffer.allocUnsafe(WINDOW_BYTES);
  let size = 0;
  /** The length so far of the string that is open, or -1 outside one. */
  let length = -1;
  let escaped = false;

  function take(byte: number): void {
    if (length === -1) {
      if (byte === QUOTE) length = 0;
    } else if (byte === QUOTE && !escaped) {
      if (length > LONGEST_STRING) {
        size -= LONGEST_STRING;
        size += kept.write(leftOut(length), size);
      }
      length = -1;
    } else {
      escaped = byte === BACKSLASH && !escaped;
      length++;
    }
    if (length <= LONGEST_STRING) kept[size++] = byte;
  }

  for (let position = line.start; position < line.end; position += chunk.length) {
    signal?.throwIfAborted();
    const { bytesRead } = await file.read(chunk, 0, Math.min(chunk.length, line.end - position), position);
    for (let at = 0; at < bytesRead; at++) take(chunk[at] ?? 0);
    if (size > kept.length - chunk.length) return { bytes: kept.subarray(0, size), whole: false };
  }
  return { bytes: kept.subarray(0, size), whole: true };
}
