// Whether a line still holds depends on the lines after it, so a transcript is read twice. The first pass makes its
// outline: where the lines that tell something are, without their text. The second reads just the part that is wanted.
import { createHash } from "node:crypto";
import { stat } from "node:fs/promises";
import { resolve } from "node:path";
import { entryOf } from "./entries.js";
import { listedFilesOfThread } from "./files.js";
import { linesOf } from "./lines.js";
import { explainingFailure, type OpenTranscript, withTranscript } from "./open.js";
import type { TranscriptPassage } from "./passages.js";
import type { TranscriptEntry } from "./record.js";
import { createTurnTracker, type Turn } from "./turns.js";

export interface OutlineLine {
  path: string;
  start: number;
  end: number;
  /** The folder and the time that hold for it. */
  cwd?: string;
  timeMs?: number;
  /** Names what it tells, alike in every copy of the conversation. Absent if it only takes turns back. */
  mark?: string;
  /** Kept only if the line cannot be read by itself. */
  passages?: TranscriptPassage[];
  turn?: Turn<OutlineLine>;
  /** The earlier lines that it takes back. */
  takesBack?: OutlineLine[];
}

export interface Outline {
  /** For each file of the thread, in order: its lines that tell something, where it ends, and how many are damaged. */
  files: Map<string, { lines: OutlineLine[]; end: number; damaged: number }>;
}

export const isLive = (line: OutlineLine) => line.mark !== undefined && !line.turn?.takenBackAt;

export const digestOf = (content: string | Buffer) =>
  createHash("sha256").update(content).digest().toString("base64url", 0, 9);

/** Sync asks for one part after another, and each would otherwise cost a pass over the whole file. */
let latest: { version: string; outline: Outline } | undefined;

export async function outlineOf(transcript: OpenTranscript, signal?: AbortSignal): Promise<Outline> {
  const paths = listedFilesOfThread(transcript.path);
  const stats = await Promise.all(paths.map((path) => explainingFailure(path, () => stat(path))));
  const version = JSON.stringify([
    transcript.toTheEnd,
    paths,
    stats.map(({ ino, size, mtimeMs, ctimeMs }) => [ino, size, mtimeMs, ctimeMs]),
  ]);
  if (latest?.version === version) return latest.outline;
  latest = undefined;
  const outline: Outline = { files: new Map() };
  const scan = createScanner(transcript, signal);
  for (const path of paths) {
    outline.files.set(
      path,
      await (path === transcript.path ? scan(transcript) : withTranscript(path, scan, signal)),
    );
  }
  noteWhatIsTakenBack(outline);
  latest = { version, outline };
  return outline;
}

function createScanner({ head: { id }, toTheEnd }: OpenTranscript, signal?: AbortSignal) {
  const turnOf = createTurnTracker<OutlineLine>(id, (history, entry) =>
    digestOf(history + contentOf(entry, "")),
  );
  const markOf = createMarker();
  return async ({ path, file, head }: OpenTranscript) => {
    const reading = { format: head.format, read: head.format.createReader(), signal };
    const lines: OutlineLine[] = [];
    let [cwd, end, damaged] = [head.cwd, 0, 0];
    for await (const raw of linesOf(file, { toTheEnd, signal })) {
      end = raw.end;
      const entry = await entryOf(file, raw, reading);
      if (entry?.isDamaged) damaged++;
      if (!entry) continue;
      // The same string is kept while the folder stays the same, to spare a copy for each line.
      if (entry.cwd !== undefined && entry.cwd !== cwd) cwd = entry.cwd;
      const line: OutlineLine = { path, start: raw.start, end, cwd, timeMs: entry.timeMs };
      line.turn = turnOf(entry, line);
      if (entry.passages?.length) line.mark = markOf(entry, line.turn, cwd ?? "");
      if (entry.needsEarlierLine) line.passages = entry.passages;
      if (line.mark || entry.takesBack || entry.startsTurn) lines.push(line);
    }
    return { lines, end, damaged };
  };
}

/**
 * A line with an id is known by that. Codex's have none that lasts, and a fork changes their times, so they are known
 * by their words and by the messages that led to them: one "Yes" is not another. A repeated line gets no mark.
 */
function createMarker() {
  const seen = new Set<string>();
  let counted: { turn?: Turn<OutlineLine>; times: Map<string, number> } = { times: new Map() };
  return (entry: TranscriptEntry, turn: Turn<OutlineLine>, cwd: string): string | undefined => {
    const mark = digestOf((entry.lastingId ?? turn.history) + contentOf(entry, cwd));
    if (entry.lastingId) {
      if (seen.has(mark)) return undefined;
      seen.add(mark);
      return mark;
    }
    if (counted.turn !== turn) counted = { turn, times: new Map() };
    const times = counted.times.get(mark) ?? 0;
    counted.times.set(mark, times + 1);
    return times ? digestOf(mark + times) : mark;
  };
}

const contentOf = ({ passages = [] }: TranscriptEntry, cwd: string) =>
  JSON.stringify(
    passages.map(({ text, files = [] }) => [text.trim(), files.map((file) => resolve(cwd, file)).sort()]),
  );

function noteWhatIsTakenBack({ files }: Outline): void {
  const lines = [...files.values()].flatMap((file) => file.lines);
  const dropped = lines.filter((line) => line.mark && !isLive(line));
  if (dropped.length === 0) return;
  // What was taken back and then said again in the same words holds after all.
  const live = new Set(lines.filter(isLive).map(({ mark }) => mark));
  for (const line of dropped) {
    const cause = line.turn?.takenBackAt;
    if (!cause || live.has(line.mark)) continue;
    cause.takesBack ??= [];
    cause.takesBack.push(line);
  }
}
