// What sync needs to know a conversation again after its file was copied or written anew.
import type { FileHandle } from "node:fs/promises";
import type { ConversationStore } from "@codealmanac/core";
import type { OpenTranscript } from "./open.js";
import { digestOf, outlineOf } from "./outline.js";

type MarkOptions = Parameters<Required<ConversationStore>["marks"]>[1];

/** Lines end alike, so this reaches well back into them. */
const ANCHOR_BYTES = 4096;

async function bytesBefore(file: FileHandle, position: number, most: number): Promise<Buffer> {
  const length = Math.min(position, most);
  const { buffer, bytesRead } = await file.read(Buffer.alloc(length), 0, length, position - length);
  return buffer.subarray(0, bytesRead);
}

export const anchorAt = async (file: FileHandle, position: number) =>
  digestOf(await bytesBefore(file, position, ANCHOR_BYTES));

export async function marksOf(transcript: OpenTranscript, { sent, signal }: MarkOptions) {
  const { lines = [], end = 0 } = (await outlineOf(transcript, signal)).files.get(transcript.path) ?? {};
  if (!sent) return { marks: lines.flatMap(({ mark }) => mark ?? []) };
  // A part ends after a line, unless it stopped for size. If no line ends there now, the file is another, and only
  // the times of its lines tell what was sent.
  const endsLine = (await bytesBefore(transcript.file, sent.end, 1)).toString() === "\n";
  const isSameFile = sent.end <= end && (sent.more || endsLine);
  const covered = lines.filter(({ end, timeMs = Infinity }) =>
    isSameFile ? end <= sent.end : !sent.more && timeMs <= sent.atMs,
  );
  const marks = covered.flatMap(({ mark }) => mark ?? []);
  return { marks, anchor: isSameFile ? await anchorAt(transcript.file, sent.end) : undefined };
}
