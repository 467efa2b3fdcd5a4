import type { FileHandle } from "node:fs/promises";

/** No more of a file than this is held at once. */
export const WINDOW_BYTES = 2 ** 21;
const FIRST_READ_BYTES = 2 ** 15;
const NEWLINE = 10;

export interface TranscriptLine {
  start: number;
  /** The byte after its newline. */
  end: number;
  /** Valid until the next line is asked for. Absent when the line is longer than the window. */
  bytes?: Buffer;
}

interface LineOptions {
  from?: number;
  /** Nobody will come back for the rest of the file, so a last line counts even without its newline. */
  toTheEnd?: boolean;
  signal?: AbortSignal;
}

/** The whole lines of a file. A last line without a newline may still be being written, and is left for later. */
export async function* linesOf(
  file: FileHandle,
  { from = 0, toTheEnd, signal }: LineOptions,
): AsyncGenerator<TranscriptLine> {
  // It starts small because most callers want only the first lines.
  let window = Buffer.allocUnsafe(FIRST_READ_BYTES);
  let start = from;
  let position = from;
  for (;;) {
    signal?.throwIfAborted();
    const { bytesRead } = await file.read(window, 0, window.length, position);
    const chunk = window.subarray(0, bytesRead);
    for (let at = chunk.indexOf(NEWLINE); at !== -1; at = chunk.indexOf(NEWLINE, at + 1)) {
      const end = position + at + 1;
      yield { start, end, bytes: start < position ? undefined : chunk.subarray(start - position, at) };
      start = end;
    }
    if (bytesRead < window.length) {
      const end = position + bytesRead;
      if (toTheEnd && start < end)
        yield { start, end, bytes: start < position ? undefined : chunk.subarray(start - position) };
      return;
    }
    const overlong = start <= position && window.length === WINDOW_BYTES;
    position = overlong ? position + bytesRead : start;
    if (window.length < WINDOW_BYTES) window = Buffer.allocUnsafe(window.length * 4);
  }
}
