import { type FileHandle, open, stat } from "node:fs/promises";
import { basename } from "node:path";
import { AlmanacError } from "@codealmanac/core";
import { claudeHead } from "./claude.js";
import { codexHead } from "./codex.js";
import { linesOf, type TranscriptLine } from "./lines.js";
import { type Format, parseRecord, type TranscriptEntry, type TranscriptHead, textAt } from "./record.js";
import { leftOut, slim } from "./slim.js";

const HEAD_LINES = 200;

/** A line, with the folder and time that hold for it. */
export interface PlacedEntry extends TranscriptEntry {
  start: number;
  end: number;
  timeMs?: number;
}

export async function withTranscript<T>(path: string, use: (file: FileHandle) => Promise<T>): Promise<T> {
  const refuse = (reason: string, cause?: unknown) =>
    new AlmanacError("input-unreadable", `cannot read the transcript ${basename(path)}: ${reason}`, {
      hint: "Name a .jsonl file that Claude Code or Codex wrote, or use transcript:latest.",
      cause,
    });
  let file: FileHandle | undefined;
  try {
    // Opening a pipe would wait for ever.
    if (!(await stat(path)).isFile()) throw refuse("it is not a file");
    file = await open(path);
    return await use(file);
  } catch (error) {
    const code = textAt(error, "syscall") && textAt(error, "code");
    throw code ? refuse(code === "ENOENT" ? "it does not exist" : code, error) : error;
  } finally {
    await file?.close();
  }
}

export async function headOf(file: FileHandle, signal?: AbortSignal): Promise<TranscriptHead | undefined> {
  let head: TranscriptHead | undefined;
  let seen = 0;
  for await (const line of linesOf(file, signal)) {
    const record = parseRecord(line.bytes ?? (await slim(file, line, signal)).bytes);
    if (head) head.cwd = head.format.entry(record)?.cwd;
    else head = codexHead(record) ?? claudeHead(record);
    if (head?.cwd || ++seen === HEAD_LINES) break;
  }
  return head;
}

/** One entry for each whole line that ends after `from`. Earlier lines are only searched for a change of folder. */
export async function* entriesOf(
  file: FileHandle,
  { format, cwd: first }: TranscriptHead,
  { from, signal }: { from: number; signal?: AbortSignal },
): AsyncGenerator<PlacedEntry> {
  let cwd = first;
  for await (const line of linesOf(file, signal)) {
    const wanted = line.end > from;
    if (!wanted && !(line.bytes && format.moves(line.bytes))) continue;
    const entry = await entryOf(file, line, format, signal);
    cwd = entry?.cwd ?? cwd;
    if (wanted) yield { ...entry, cwd, start: line.start, end: line.end };
  }
}

async function entryOf(file: FileHandle, line: TranscriptLine, format: Format, signal?: AbortSignal) {
  const { bytes, whole } = line.bytes ? { bytes: line.bytes, whole: true } : await slim(file, line, signal);
  if (!whole)
    return format.speaks(bytes) ? { text: leftOut(line.end - line.start), cwd: undefined } : undefined;
  if (!format.matters(bytes)) return undefined;
  const record = parseRecord(bytes);
  return { ...format.entry(record), timeMs: Date.parse(textAt(record, "timestamp") ?? "") || undefined };
}
