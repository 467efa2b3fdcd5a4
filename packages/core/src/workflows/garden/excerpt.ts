// Cuts a change down to the lines that bear on one doubt. Lines are kept or left out whole, since the result is
// redacted afterwards, and half of a token would not be known for a secret.
import type { Doubt } from "@codealmanac/staleness";
import { structuredPatch } from "diff";

/** Comparing takes time in proportion to the square of this: about a second. */
const MOST_EDITS = 2500;
const CONTEXT_LINES = 3;
const LONGEST_WHOLE_HUNK = 40;
const MOST_LINES = 80;
/** A faded word left many places, and a few of them tell what it was about. */
const MOST_LINES_FOR_A_WORD = 30;
const LONGEST_LINE = 400;
/** The middle of a private key, which cannot be known for one without its first line. */
const ENCODED_LINE = /^.\s*[A-Za-z0-9+/=]{60,}\s*$/;

type Subject = Pick<Doubt, "signal" | "what" | "was" | "now">;

/** Lines that start with `-`, `+` or a space, and the numbers of the first one on each side. */
interface Hunk {
  oldStart: number;
  newStart: number;
  lines: string[];
}

/** Compares two versions once, and gives the hunks that bear on any doubt about them. `roughly` costs next to nothing. */
export function createExcerpter(
  before: string,
  after: string,
  { roughly = false } = {},
): (doubt: Subject) => string[] {
  const [old, now] = [before.replaceAll("\r\n", "\n"), after.replaceAll("\r\n", "\n")];
  const options = { context: CONTEXT_LINES, maxEditLength: roughly ? 0 : MOST_EDITS };
  const hunks = structuredPatch("", "", old, now, "", "", options)?.hunks ?? roughHunks(old, now);
  return (doubt) => {
    const bears = matcherOf(doubt);
    const parts = hunks.flatMap((hunk) => partsOf(hunk, bears));
    const kept: string[] = [];
    for (
      let room = doubt.signal === "word-faded" ? MOST_LINES_FOR_A_WORD : MOST_LINES;
      room > 0 && kept.length < parts.length;
    ) {
      const part = parts[kept.length];
      if (part) kept.push(textOf({ ...part, lines: part.lines.slice(0, room) }));
      room -= part?.lines.length ?? room;
    }
    const more = parts.length - kept.length;
    return more > 0 ? [...kept, `[${more} more places with "${doubt.what}" are left out.]`] : kept;
  };
}

/** For versions that differ too much to compare: each as a whole, with the lines that the other lacks marked. */
function roughHunks(before: string, after: string): Hunk[] {
  const [old, now] = [before.split("\n"), after.split("\n")];
  const marked = (lines: string[], others: Set<string>, sign: string) =>
    lines.map((line) => (others.has(line) ? " " : sign) + line);
  return [
    { oldStart: 1, newStart: Number.NaN, lines: marked(old, new Set(now), "-") },
    { oldStart: Number.NaN, newStart: 1, lines: marked(now, new Set(old), "+") },
  ];
}

function matcherOf({ signal, what, was = "", now = "" }: Subject): (line: string) => boolean {
  if (signal === "lines-changed") return (line) => line.includes(was);
  if (signal === "word-faded" || signal === "phrase-left") {
    const words = what.toLowerCase().split(" ");
    return (line) => words.every((word) => line.toLowerCase().includes(word));
  }
  if (signal !== "value-changed") return (line) => line.includes(what);
  // The members of a list stand on lines without its key.
  const isMember = (text: string) => /\w\w/.test(text) && was.includes(text) !== now.includes(text);
  const key = what.slice(what.lastIndexOf(".") + 1);
  return (line) => line.includes(key) || isMember(line.slice(1).trim().replace(/,$/, ""));
}

/** Nothing of a hunk in which no changed line bears on the doubt, all of a short one, and some parts of a long one. */
function partsOf(hunk: Hunk, bears: (line: string) => boolean): Hunk[] {
  const { lines } = hunk;
  const hits = lines.flatMap((line, at) => (/^[-+]/.test(line) && bears(line) ? at : []));
  if (hits.length === 0) return [];
  if (lines.length <= LONGEST_WHOLE_HUNK) return [hunk];

  const shown = new Set<number>();
  let searchedTo = 0;
  for (const hit of hits) {
    for (let at = hit - CONTEXT_LINES; at <= hit + CONTEXT_LINES; at++) shown.add(at);
    // What replaced a run of removed lines comes after its end.
    if (hit < searchedTo) continue;
    searchedTo = hit;
    while (lines[searchedTo]?.startsWith("-")) searchedTo++;
    for (let at = searchedTo; at < searchedTo + 4 * CONTEXT_LINES && lines[at]?.startsWith("+"); at++)
      shown.add(at);
  }
  const parts: Hunk[] = [];
  let { oldStart, newStart } = hunk;
  for (const [at, line] of lines.entries()) {
    if (shown.has(at) && (at === 0 || !shown.has(at - 1))) parts.push({ oldStart, newStart, lines: [] });
    if (shown.has(at)) parts.at(-1)?.lines.push(line);
    if (/^[- ]/.test(line)) oldStart++;
    if (/^[+ ]/.test(line)) newStart++;
  }
  return parts;
}

function textOf({ oldStart, newStart, lines }: Hunk): string {
  // In a rough hunk an unmarked line may have gone too, so it must not pass for a diff.
  const side = Number.isNaN(newStart)
    ? `old version, from line ${oldStart}`
    : `new version, from line ${newStart}`;
  const heading = Number.isNaN(oldStart + newStart)
    ? `No diff, but the ${side}`
    : `-${oldStart} +${newStart}`;
  const isShown = (line: string) => line.length <= LONGEST_LINE && !ENCODED_LINE.test(line);
  const shown = lines.map((line) => (isShown(line) ? line : `${line[0]}[This line is left out.]`));
  return [`@@ ${heading} @@`, ...shown].join("\n");
}
