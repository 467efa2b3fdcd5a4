import { definitionAt, inlineDestination, matchAt } from "./destination.js";
import type { Reference } from "./references.js";

type Found = (kind: Reference["kind"] | "code", start: number, end: number) => void;

// Followed by a parenthesis, either form is the text of an ordinary link.
const WIKILINK = /\[\[(?:[^[\]\n]|\[[^[\]\n]*\]){1,1000}\]\](?!\()/y;
const CITATION = /\[@[^\s[\],;]+(?:[,;]?\s+@[^\s[\],;]+|[,;]@[^\s[\],;]+)*\](?!\()/y;

/** Reports the code spans and references of one paragraph or heading, in order. */
export function scanInline(text: string, found: Found): void {
  const marks = /\\.|`+|<!--|!?\[|\]/g;
  const open: ("link" | "image")[] = [];
  const closingTicks = tickFinder(text);
  let commentsClose = true;

  for (let link = definitionAt(text, 0); link; link = definitionAt(text, link.next)) {
    found("link", link.start, link.end);
    marks.lastIndex = link.next;
  }
  for (let match = marks.exec(text); match; match = marks.exec(text)) {
    const [mark] = match;
    const after = marks.lastIndex;
    if (mark.startsWith("`")) {
      const close = closingTicks(mark.length, after);
      if (close === undefined) continue;
      found("code", after, close);
      marks.lastIndex = close + mark.length;
    } else if (mark === "<!--" && commentsClose) {
      const close = text.indexOf("-->", after - 2);
      commentsClose = close !== -1;
      if (commentsClose) marks.lastIndex = close + 3;
    } else if (mark === "[" || mark === "![") {
      const end = wikilink(text, after - 1, found) ?? citations(text, after - 1, found);
      if (end === undefined) open.push(mark === "[" ? "link" : "image");
      else marks.lastIndex = end;
    } else if (mark === "]") {
      const kind = open.pop();
      const link = kind && text[after] === "(" && inlineDestination(text, after + 1);
      if (!link) continue;
      found(kind, link.start, link.end);
      marks.lastIndex = link.next;
    }
  }
}

function wikilink(text: string, at: number, found: Found): number | undefined {
  const whole = matchAt(WIKILINK, text, at);
  if (!whole) return undefined;
  // In a table, the bar before a label is escaped.
  const [written = ""] = whole.slice(2, -2).split(/\\?\|/, 1);
  const start = at + 2 + written.length - written.trimStart().length;
  found("wikilink", start, start + written.trim().length);
  return at + whole.length;
}

function citations(text: string, at: number, found: Found): number | undefined {
  const whole = matchAt(CITATION, text, at);
  if (!whole) return undefined;
  for (const id of whole.matchAll(/@[^\s\],;]+/g)) {
    found("citation", at + id.index + 1, at + id.index + id[0].length);
  }
  return at + whole.length;
}

/** Finds the next run of exactly so many backticks. An unmatched run never costs a second pass. */
function tickFinder(text: string): (length: number, from: number) => number | undefined {
  const lastRun = new Map<number, number>();
  let sawAll = false;
  return (length, from) => {
    if (sawAll && (lastRun.get(length) ?? -1) < from) return undefined;
    for (let at = text.indexOf("`", from); at !== -1; ) {
      let end = at + 1;
      while (text[end] === "`") end++;
      if (!sawAll) lastRun.set(end - at, at);
      if (end - at === length) return at;
      at = text.indexOf("`", end);
    }
    sawAll = true;
    return undefined;
  };
}
