import { asidesOf } from "./asides.js";

/** Some whole lines of code, or one comment. */
export interface Stretch {
  start: number;
  end: number;
  isCode: boolean;
}

/**
 * Cuts a file so that two versions of it have most stretches in common, which are then read only once. Whether a
 * stretch ends after a line depends on that line alone, so an edit disturbs no cut but those near it.
 */
export function stretchesOf(path: string, text: string, withComments: boolean): Stretch[] {
  const stretches: Stretch[] = [];
  let start = 0;
  // One long line can hold thousands of comments, and the search for its end must not be repeated for each.
  let lineEnd = 0;
  for (const [at, end] of [...asidesOf(path, text), text.length].entries()) {
    if (lineEnd <= start) lineEnd = text.indexOf("\n", start) + 1 || text.length;
    const isCode = at % 2 === 0;
    if (isCode && lineEnd < end) addCode(stretches, text, start, end);
    else if (isCode ? start < end : withComments) stretches.push({ start, end, isCode });
    start = end;
  }
  return stretches;
}

function addCode(stretches: Stretch[], text: string, from: number, to: number): void {
  let start = from;
  for (let line = from; line < to; ) {
    const end = text.indexOf("\n", line) + 1 || to;
    if (end >= to) break;
    const length = end - line;
    line = end;
    // About one line in sixteen, of those that are long enough to differ from others.
    if (length < 12 || (length + text.charCodeAt(end - 4) + 3 * text.charCodeAt(end - 8)) % 16 !== 0)
      continue;
    stretches.push({ start, end, isCode: true });
    start = end;
  }
  if (start < to) stretches.push({ start, end: to, isCode: true });
}

/** A number that few other stretches have. It costs far less than a hash of every byte. */
export function sampleOf(bytes: Uint8Array, start: number, end: number): number {
  let sample = end - start;
  const step = (sample >> 4) + 1;
  for (let at = start; at < end; at += step) sample = (Math.imul(sample, 31) + (bytes[at] ?? 0)) & 0x3fffffff;
  return sample;
}
