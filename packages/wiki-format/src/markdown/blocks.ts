import { type BlockKind, readBlocks } from "./block-reader.js";
import { lineCounter } from "./lines.js";
import type { Span } from "./references.js";

/** The span covers the block's whole lines, markers and fences included, without the last line ending. */
export interface MarkdownBlock extends Span {
  /** A `list-item` is an item's first paragraph. Whatever else the item holds is in blocks of its own. */
  kind: BlockKind;
  /** The block's last line, counted from 1. */
  endLine: number;
  /** The block's inline Markdown, or its code, without quote marks, list markers, `#` or fences. */
  text: string;
  /** Set on raw HTML and on a displayed formula, which hold no Markdown. `<pre>` is `code`, and the rest `paragraph`. */
  isLiteral?: true;
}

/** Blocks that no blank line parts, such as a whole list, a table, or a sentence and the code below it. */
export interface BlockGroup {
  start: number;
  end: number;
  blocks: MarkdownBlock[];
}

const BLANK_LINE = /\n[ \t\r>]*\n/;

/**
 * The blocks of a text, in order and in linear time. They never overlap. Comments, rules and the line of dashes
 * in a table give none. It knows nothing of frontmatter.
 */
export function markdownBlocks(markdown: string): MarkdownBlock[] {
  const lineAt = lineCounter(markdown);
  return readBlocks(markdown).map(({ kind, start, end, lines, isLiteral }) => {
    const text = lines.join("\n").trimEnd();
    const block = { kind, start, end, line: lineAt(start), endLine: lineAt(end), text };
    return isLiteral ? { ...block, isLiteral } : block;
  });
}

/** A text as blank lines divide it. A blank line inside code divides nothing. */
export function blockGroups(markdown: string): BlockGroup[] {
  const groups: BlockGroup[] = [];
  for (const block of markdownBlocks(markdown)) {
    const last = groups.at(-1);
    if (last && !BLANK_LINE.test(markdown.slice(last.end, block.start))) {
      last.blocks.push(block);
      last.end = block.end;
    } else groups.push({ start: block.start, end: block.end, blocks: [block] });
  }
  return groups;
}
