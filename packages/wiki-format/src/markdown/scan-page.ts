// A site's markup can hide a link from a scan of the body, so the readable body is scanned. That has the same lines,
// but what follows a tag has moved to the left, and an edit needs the place where it is written:
//
//   <Tip>See [it](a.md).</Tip>   is read as   See [it](a.md).
import type { Page } from "../pages/model.js";
import type { MarkdownOutline } from "./references.js";
import { scanMarkdown } from "./scan.js";
import { readableBody } from "./site-markup.js";

/** The marks before a target, such as `](`, tell it from the same words in a tag. */
const OPENING_LENGTH = 2;

/** The references and code spans that a reader of the page sees, at their offsets in `body`. */
export function scanPage(
  page: Pick<Page, "body" | "markup">,
): Pick<MarkdownOutline, "references" | "codeSpans"> {
  const readable = readableBody(page);
  const { references, codeSpans } = scanMarkdown(readable);
  if (readable === page.body) return { references, codeSpans };

  function asWritten<Found extends { start: number; end: number }>(found: Found): Found[] {
    const lineStart = readable.lastIndexOf("\n", found.start) + 1;
    const lineEnd = readable.indexOf("\n", found.end);
    const lineOf = (text: string) => text.slice(lineStart, lineEnd === -1 ? undefined : lineEnd);
    const [read, written] = [lineOf(readable), lineOf(page.body)];
    if (read === written) return [found];
    const from = Math.max(found.start - lineStart - OPENING_LENGTH, 0);
    const marked = read.slice(from, found.end - lineStart);
    const at = placesOf(marked, written)[placesOf(marked, read).indexOf(from)];
    return at === undefined ? [] : [{ ...found, start: found.start + at - from, end: found.end + at - from }];
  }
  return { references: references.flatMap(asWritten), codeSpans: codeSpans.flatMap(asWritten) };
}

function placesOf(part: string, text: string): number[] {
  const places: number[] = [];
  for (let at = text.indexOf(part); at !== -1 && at < text.length; at = text.indexOf(part, at + 1))
    places.push(at);
  return places;
}
