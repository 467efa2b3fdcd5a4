// Tells the agent that turns which an earlier part gave it have since been taken back.
import { type OpenTranscript, withTranscript } from "./open.js";
import type { OutlineLine } from "./outline.js";
import { isInScope, type ReadOptions, readPassages } from "./read-passages.js";

const LONGEST_QUOTE = 1000;
const LONGEST_NOTICE = 16_000;
const OPENING = `## Taken back
The user went back to an earlier point. These turns were in an earlier part of the conversation, and no longer hold. \
Files that they edited may or may not have been restored.`;

/** The mark of the news that a line was taken back. No line's own mark has this sign. */
const withdrawalOf = (mark: string) => `!${mark}`;

/** Whether the agent has been given the line, and has not been told that it was taken back. */
export const wasSent = ({ mark }: OutlineLine, sentMarks: ReadonlySet<string> | undefined) =>
  mark !== undefined && sentMarks?.has(mark) === true && !sentMarks.has(withdrawalOf(mark));

export async function noticeAt(transcript: OpenTranscript, cause: OutlineLine, options: ReadOptions) {
  const { from, given: sentMarks, signal } = options;
  // Without marks, all before `from` counts as sent. With them, so does a line of which a part gave the beginning.
  const wasSentOrBegun = (line: OutlineLine) =>
    wasSent(line, sentMarks) ||
    (line.path === transcript.path && line.start < from && (!sentMarks || from < line.end));
  const lines = (cause.takesBack ?? []).filter((line) => wasSentOrBegun(line) && isInScope(line, options));
  if (lines.length === 0 || from > cause.start) return undefined;

  let text = OPENING;
  async function quote(source: OpenTranscript): Promise<void> {
    for await (const { passages } of readPassages(
      source,
      lines.filter(({ path }) => path === source.path),
      options,
    )) {
      if (text.length > LONGEST_NOTICE) return;
      for (const passage of passages)
        text += `\n\n### ${passage.heading}, taken back\n${beginningOf(passage.text)}`;
      if (text.length > LONGEST_NOTICE)
        text += "\n\nAny turns between these and this note were taken back too.";
    }
  }
  for (const path of new Set(lines.map((line) => line.path))) {
    await (path === transcript.path ? quote(transcript) : withTranscript(path, quote, signal));
  }
  return { block: `${text}\n\n`, marks: lines.flatMap(({ mark }) => (mark ? withdrawalOf(mark) : [])) };
}

/** A long text is cut after a word of its first line, since part of a secret would escape redaction. */
function beginningOf(text: string): string {
  if (text.length <= LONGEST_QUOTE) return text;
  const start = text.slice(0, LONGEST_QUOTE);
  const cut = start.includes("\n") ? start.indexOf("\n") : start.lastIndexOf(" ");
  return `${start.slice(0, Math.max(0, cut))} […]`;
}
