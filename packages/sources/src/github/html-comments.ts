import { markdownBlocks, type Span, scanMarkdown } from "@codealmanac/wiki-format/markdown";

const OPENING = /\\.|<!--/g;
const CLOSING = "-->";

/**
 * Markdown without the HTML comments that GitHub does not show, such as a template's advice or a bot's state.
 * What only looks like a comment stays: in code, after a backslash, or left open in the middle of a paragraph.
 */
export function withoutHtmlComments(markdown: string): string {
  if (!markdown.includes("<!--")) return markdown;
  const blockAt = spanFinder(markdownBlocks(markdown));
  const codeSpanAt = spanFinder(scanMarkdown(markdown).codeSpans);
  let kept = "";
  let keptUntil = 0;
  let closing = 0;
  for (const { 0: mark, index: start } of markdown.matchAll(OPENING)) {
    if (mark !== "<!--" || start < keptUntil) continue;
    const block = blockAt(start);
    if (block?.kind === "code" || codeSpanAt(start)) continue;
    // The dashes may be shared, as in `<!-->`. A closing that was found before is not looked for again.
    if (closing !== -1 && closing < start + 2) closing = markdown.indexOf(CLOSING, start + 2);
    // A comment that starts a line lies outside every block, and may run on over blank lines or to the end.
    if (block && (closing === -1 || closing >= block.end)) continue;
    kept += markdown.slice(keptUntil, start);
    keptUntil = closing === -1 ? markdown.length : closing + CLOSING.length;
  }
  return kept + markdown.slice(keptUntil);
}

/** Finds the span that holds an offset. The spans are in order, and so must the questions be. */
function spanFinder<T extends Span>(spans: T[]): (offset: number) => T | undefined {
  let next = 0;
  return (offset) => {
    while ((spans[next]?.end ?? Infinity) <= offset) next++;
    const span = spans[next];
    return span && span.start <= offset ? span : undefined;
  };
}
