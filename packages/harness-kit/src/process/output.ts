// Reads a program's output without letting it fill our memory.
import type { Readable } from "node:stream";

const NEWLINE = 0x0a;
const TAIL_BYTES = 64 * 1024;

interface OutputOptions {
  /** The most bytes to hold: of one line with `onLine`, and otherwise of the whole output. */
  limit: number;
  onLine?: (line: string) => void;
  onOverflow: () => void;
}

/** Hands on each line or, with no `onLine`, keeps everything. Returns the function that gives the kept text. */
export function readOutput(stream: Readable, { limit, onLine, onOverflow }: OutputOptions): () => string {
  // The output is held as bytes, since a chunk may end in the middle of a character.
  let held: Buffer[] = [];
  let size = 0;
  const hold = (bytes: Buffer) => {
    size += bytes.length;
    if (size > limit) onOverflow();
    else held.push(bytes);
  };
  const text = () => Buffer.concat(held).toString();
  const endLine = () => {
    if (!onLine || size > limit) return;
    const line = text().replace(/\r$/, "");
    held = [];
    size = 0;
    onLine(line);
  };

  stream.on("data", (chunk: Buffer) => {
    let rest = chunk;
    for (let at = rest.indexOf(NEWLINE); onLine && at !== -1; at = rest.indexOf(NEWLINE)) {
      hold(rest.subarray(0, at));
      endLine();
      rest = rest.subarray(at + 1);
    }
    hold(rest);
  });
  return () => {
    if (size > 0) endLine();
    return onLine ? "" : text();
  };
}

/** Keeps only the end of a stream, which is where a program says why it failed. */
export function readTail(stream: Readable): () => string {
  let tail = Buffer.alloc(0);
  stream.on("data", (chunk: Buffer) => {
    tail = Buffer.concat([tail, chunk]).subarray(-TAIL_BYTES);
  });
  return () => tail.toString();
}
