import { type RawBlock, readBlocks } from "./block-reader.js";
import { type Definition, definitionsIn, type IsDefined, labelTest } from "./definitions.js";
import { scanHtml, scanInline } from "./inline.js";
import { lineCounter } from "./lines.js";
import type { MarkdownOutline, Reference } from "./references.js";

/**
 * Finds headings, references and inline code, in linear time. It knows nothing of frontmatter.
 * Markdown libraries give no offset for a link's target, and rewriting a link needs one.
 */
export function scanMarkdown(text: string): MarkdownOutline {
  const outline: MarkdownOutline = { headings: [], references: [], codeSpans: [] };
  const lineAt = lineCounter(text);
  const blocks = readBlocks(text).filter(({ kind }) => kind !== "code");
  const definitions = definitionsByBlock(text, blocks);
  const isDefined = definitions.size > 0 ? labelTest([...definitions.values()].flat()) : undefined;
  for (const block of blocks) {
    if (block.kind === "heading") {
      const { inlineStart: start, end, level } = block;
      outline.headings.push({ start, end, line: lineAt(start), level, text: block.lines.join("") });
    }
    const found = (kind: Reference["kind"] | "code", from: number, to: number) => {
      if (from === to) return;
      const [start, end] = [block.inlineStart + from, block.inlineStart + to];
      const [line, written] = [lineAt(start), text.slice(start, end)];
      if (kind === "code") outline.codeSpans.push({ start, end, line, text: written });
      else outline.references.push({ start, end, line, kind, target: written });
    };
    const own = definitions.get(block);
    for (const { start, end } of own ?? []) found("link", start, end);
    if (block.isLiteral) scanHtml(proseOf(text, block), found);
    else scanInline(proseOf(text, block), own?.at(-1)?.next ?? 0, found, isDefined);
  }
  return outline;
}

/** Tells which labels a text's link definitions have. */
export function definedLabels(text: string): IsDefined {
  return labelTest([...definitionsByBlock(text, readBlocks(text)).values()].flat());
}

const holdsMarkdown = ({ kind, isLiteral }: RawBlock) => kind !== "code" && !isLiteral;

function definitionsByBlock(text: string, blocks: RawBlock[]): Map<RawBlock, Definition[]> {
  const byBlock = new Map<RawBlock, Definition[]>();
  for (const block of blocks) {
    if (!holdsMarkdown(block) || block.kind === "heading" || text[block.inlineStart] !== "[") continue;
    const definitions = definitionsIn(proseOf(text, block));
    if (definitions.length > 0) byBlock.set(block, definitions);
  }
  return byBlock;
}

/** A block's text with spaces for the quote marks of its later lines, so that a link may span them and offsets hold. */
function proseOf(text: string, { inlineStart, end, quoteMarks }: RawBlock): string {
  let [prose, done] = ["", inlineStart];
  for (const [from, to] of quoteMarks ?? []) {
    prose += text.slice(done, from) + " ".repeat(to - from);
    done = to;
  }
  return prose + text.slice(done, end);
}
