import { readBlocks } from "./block-reader.js";
import { scanInline } from "./inline.js";
import { lineCounter } from "./lines.js";
import type { MarkdownOutline } from "./references.js";

/**
 * Finds headings, references and inline code, in linear time. It knows nothing of frontmatter.
 * Markdown libraries give no offset for a link's target, and rewriting a link needs one.
 */
export function scanMarkdown(text: string): MarkdownOutline {
  const outline: MarkdownOutline = { headings: [], references: [], codeSpans: [] };
  const lineAt = lineCounter(text);
  for (const block of readBlocks(text)) {
    if (block.kind === "code") continue;
    if (block.kind === "heading") {
      const { inlineStart: start, end, level } = block;
      outline.headings.push({ start, end, line: lineAt(start), level, text: block.lines.join("") });
    }
    const prose = text.slice(block.inlineStart, block.end);
    scanInline(prose, (kind, from, to) => {
      if (from === to) return;
      const [start, end, written] = [block.inlineStart + from, block.inlineStart + to, prose.slice(from, to)];
      const line = lineAt(start);
      if (kind === "code") outline.codeSpans.push({ start, end, line, text: written });
      else outline.references.push({ start, end, line, kind, target: written });
    });
  }
  return outline;
}
