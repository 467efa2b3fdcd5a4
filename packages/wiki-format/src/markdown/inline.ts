import { definitionAt, inlineDestination } from "./destination.js";
import type { Reference } from "./references.js";
import { wikiSyntaxAt } from "./wiki-syntax.js";

type InlineListener = (kind: Reference["kind"] | "code", start: number, end: number) => void;

/** Reports the code spans and references of one paragraph or heading, in order. */
export function scanInline(text: string, found: InlineListener): void {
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
      const end = wikiReferences(text, after - 1, found);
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

/** Reports the wikilink or citation at the offset `at`, and gives its end. */
function wikiReferences(text: string, at: number, found: InlineListener): number | undefined {
  const syntax = wikiSyntaxAt(text, at);
  if (syntax?.kind === "wikilink")
    found("wikilink", syntax.targetStart, syntax.targetStart + syntax.target.length);
  else for (const { id, start } of syntax?.ids ?? []) found("citation", start, start + id.length);
  return syntax?.end;
}

/** Finds the next run of exactly so many backticks. An unmatched run never costs a second pass. */
export function tickFinder(text: string): (length: number, from: number) => number | undefined {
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
