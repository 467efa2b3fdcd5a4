import { type IsDefined, referenceEnd } from "./definitions.js";
import { inlineDestination, matchAt } from "./destination.js";
import { AUTOLINK } from "./html.js";
import { literalFinder } from "./literals.js";
import type { Reference } from "./references.js";
import { type WikiSyntax, wikiSyntaxAt } from "./wiki-syntax.js";

type InlineListener = (kind: Reference["kind"] | "code", start: number, end: number) => void;

/** Reports the code spans and references of one paragraph or heading, in order, from the offset `from`. */
export function scanInline(text: string, from: number, found: InlineListener, isDefined?: IsDefined): void {
  if (!text.includes("`") && !text.includes("[")) return;
  const marks = /\\.|`+|<|\$\$?|!?\[|\]/g;
  const open: { kind: "link" | "image"; at: number }[] = [];
  const closingTicks = tickFinder(text);
  const literalEnd = literalFinder(text);
  /** A link cannot hold another, so a bracket before this offset opens none. */
  let lastLink = 0;

  function codeSpan(length: number, after: number): number | undefined {
    const close = closingTicks(length, after);
    if (close === undefined) return undefined;
    found("code", after, close);
    return close + length;
  }

  function openingBracket(kind: "link" | "image", at: number): number | undefined {
    const syntax = wikiSyntaxAt(text, at, isDefined);
    if (syntax) report(syntax, found);
    else open.push({ kind, at });
    return syntax?.end;
  }

  function closingBracket(at: number): number | undefined {
    const opener = open.pop();
    if (!opener || (opener.kind === "link" && opener.at < lastLink)) return undefined;
    const inline = text[at + 1] === "(" ? inlineDestination(text, at + 2) : undefined;
    if (inline) found(opener.kind, inline.start, inline.end);
    const end = inline?.next ?? (isDefined && referenceEnd(text, opener.at, at, isDefined));
    if (end !== undefined && opener.kind === "link") lastLink = at;
    return end;
  }

  /** Where scanning goes on, if the mark begins something. */
  function read(mark: string, at: number): number | undefined {
    if (mark[0] === "`") return codeSpan(mark.length, at + mark.length);
    if (mark === "[") return openingBracket("link", at);
    if (mark === "![") return openingBracket("image", at + 1);
    if (mark === "]") return closingBracket(at);
    const address = mark === "<" && matchAt(AUTOLINK, text, at);
    return address ? at + address.length : literalEnd(at);
  }

  marks.lastIndex = from;
  for (let match = marks.exec(text); match; match = marks.exec(text))
    marks.lastIndex = read(match[0], match.index) ?? marks.lastIndex;
}

/**
 * The wikilinks and citations in a block of raw HTML, each with its offset. CommonMark reads no Markdown there, but
 * these are the wiki's own, and people write them inside `<details>` or on the line below an `<img>`.
 */
export function wikiSyntaxInHtml(text: string): (WikiSyntax & { start: number })[] {
  const found: (WikiSyntax & { start: number })[] = [];
  // A displayed formula, a declaration and a processing instruction are literal blocks too.
  if (!/^<[/a-z]/i.test(text)) return found;
  const marks = /\\.|`+|<|\$\$?|\[/g;
  const closingTicks = tickFinder(text);
  const literalEnd = literalFinder(text);

  function read(mark: string, at: number): number | undefined {
    if (mark[0] === "`") {
      const close = closingTicks(mark.length, at + mark.length);
      return close === undefined ? undefined : close + mark.length;
    }
    if (mark !== "[") return literalEnd(at);
    const syntax = wikiSyntaxAt(text, at);
    if (syntax) found.push({ ...syntax, start: at });
    return syntax?.end;
  }

  for (let match = marks.exec(text); match; match = marks.exec(text))
    marks.lastIndex = read(match[0], match.index) ?? marks.lastIndex;
  return found;
}

/** Reports the references of one block of raw HTML, in order. */
export function scanHtml(text: string, found: InlineListener): void {
  for (const syntax of wikiSyntaxInHtml(text)) report(syntax, found);
}

function report(syntax: WikiSyntax, found: InlineListener): void {
  if (syntax.kind === "wikilink")
    found("wikilink", syntax.targetStart, syntax.targetStart + syntax.target.length);
  else for (const { id, start } of syntax.ids) found("citation", start, start + id.length);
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
