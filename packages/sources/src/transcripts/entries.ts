import type { FileHandle } from "node:fs/promises";
import { claudeHead } from "./claude.js";
import { codexHead } from "./codex.js";
import { linesOf, type TranscriptLine } from "./lines.js";
import { note } from "./passages.js";
import { type Format, parseRecord, type TranscriptEntry, type TranscriptHead, textAt } from "./record.js";
import { leftOut, slim } from "./slim.js";

const HEAD_LINES = 200;

export async function headOf(file: FileHandle, signal?: AbortSignal): Promise<TranscriptHead | undefined> {
  let head: TranscriptHead | undefined;
  let seen = 0;
  for await (const line of linesOf(file, { toTheEnd: true, signal })) {
    const record = parseRecord(line.bytes ?? (await slim(file, line, signal)).bytes);
    if (head) head.cwd = head.format.createReader()(record)?.cwd;
    else head = codexHead(record) ?? claudeHead(record);
    if (head?.cwd || ++seen === HEAD_LINES) break;
  }
  return head;
}

export async function entryOf(
  file: FileHandle,
  line: TranscriptLine,
  {
    format,
    read,
    signal,
  }: { format: Format; read: ReturnType<Format["createReader"]>; signal?: AbortSignal },
): Promise<TranscriptEntry | undefined> {
  const { bytes, whole } = line.bytes ? { bytes: line.bytes, whole: true } : await slim(file, line, signal);
  if (!whole) return format.speaks(bytes) ? { passages: [note(leftOut(line.end - line.start))] } : undefined;
  if (!format.matters(bytes)) return undefined;
  const record = parseRecord(bytes);
  if (record === undefined) return { isDamaged: true };
  const entry = read(record);
  if (entry) entry.timeMs = Date.parse(textAt(record, "timestamp") ?? "") || undefined;
  return entry;
}
