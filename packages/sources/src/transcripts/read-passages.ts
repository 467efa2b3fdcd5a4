import { resolve } from "node:path";
import type { ConversationStore } from "@codealmanac/core";
import { entryOf } from "./entries.js";
import { linesOf } from "./lines.js";
import type { OpenTranscript } from "./open.js";
import type { OutlineLine } from "./outline.js";
import { type TranscriptPassage, withHeadingsEscaped } from "./passages.js";
import { editedPath, shortener } from "./paths.js";

export type ReadOptions = Parameters<ConversationStore["read"]>[1];

export const isInScope = (
  { cwd = "", timeMs = Infinity }: OutlineLine,
  { belongs, sinceMs = 0 }: ReadOptions,
) => timeMs >= sinceMs && belongs(cwd);

/** Reads `lines` again, which are in order, and gives their passages with short paths and their files listed. */
export async function* readPassages(
  { file, head }: OpenTranscript,
  lines: OutlineLine[],
  { belongs, signal }: ReadOptions,
): AsyncGenerator<{ line: OutlineLine; passages: TranscriptPassage[] }> {
  const shorten = head.cwd ? shortener(head.cwd) : (text: string) => text;
  const reading = { format: head.format, read: head.format.createReader(), signal };
  let next = 0;
  for await (const raw of lines[0] ? linesOf(file, { from: lines[0].start, toTheEnd: true, signal }) : []) {
    const line = lines[next];
    if (!line) return;
    if (raw.start !== line.start) continue;
    next++;
    const cwd = line.cwd ?? "";
    const passages = (line.passages ?? (await entryOf(file, raw, reading))?.passages ?? []).map((passage) => {
      const files = (passage.files ?? []).map((path) =>
        editedPath(resolve(cwd, path), head.cwd ?? cwd, belongs),
      );
      const text = [shorten(passage.text).trim(), ...files].filter(Boolean).join("\n");
      return { ...passage, files, text: withHeadingsEscaped(text) };
    });
    yield { line, passages };
  }
}
