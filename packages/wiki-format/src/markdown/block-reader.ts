// The one reading of Markdown's block structure. It goes through the text once, line by line. For each line it
// walks past the quote marks and list markers, and then continues the open block or starts another.
import { CODE_INDENT, type Container, LinePrefix } from "./containers.js";
import { withoutDefinitions } from "./definitions.js";
import { matchAt } from "./destination.js";
import { displayedFormulaEnd } from "./formulae.js";
import { htmlBlockAt } from "./html.js";
import { atxHeading, closes, FENCE, kindOf, type LineKind } from "./line-kinds.js";

export type BlockKind = "paragraph" | "list-item" | "table-row" | "heading" | "code";

export interface RawBlock {
  kind: BlockKind;
  /** The offset of the block's first line. */
  start: number;
  /** The offset from which inline syntax is read: past the quote marks and list markers of a paragraph. */
  inlineStart: number;
  end: number;
  /** The block's content, without markers or fences. */
  lines: string[];
  /** A heading's level. It is 0 for other blocks. */
  level: number;
  /** Set on raw HTML and on a displayed formula, which hold no Markdown. */
  isLiteral?: true;
  /** The offsets of the quote marks that begin a paragraph's later lines. */
  quoteMarks?: [start: number, end: number][];
}

/** One line, without its ending, and how far its prefix has been read. */
interface MarkdownLine {
  start: number;
  end: number;
  prefix: LinePrefix;
}

/** A block that takes lines as they are. `isLast` ends it with a line; without that, a blank line ends it. */
interface Literal {
  isCode: boolean;
  isLast?: (line: MarkdownLine) => boolean;
}

const UNDERLINE = /^(?:=+|-+)[ \t]*$/;
const LINE_END = /[ \t]*\r?\n/y;
const TABLE_RULE = /^(?=[-: \t]*\|)[|: \t]*-[-|: \t]*$/;

/** Comments, rules and the line of dashes in a table give no block. */
export function readBlocks(text: string): RawBlock[] {
  const reader = new BlockReader(text);
  let newline = text.indexOf("\n");
  for (let start = text.startsWith("\uFEFF") ? 1 : 0; start < text.length; ) {
    // After a comment, `start` can be in the line already measured.
    if (newline !== -1 && newline < start) newline = text.indexOf("\n", start);
    const end = newline === -1 ? text.length : newline - (text[newline - 1] === "\r" ? 1 : 0);
    const commentEnd = reader.read({ start, end, prefix: new LinePrefix(text.slice(start, end)) });
    start = commentEnd ?? (newline === -1 ? text.length : newline + 1);
  }
  return reader.blocks;
}

class BlockReader {
  readonly blocks: RawBlock[] = [];
  private containers: Container[] = [];
  /** The block that the next line may continue. */
  private open: RawBlock | undefined;
  private fence: string | undefined;
  private literal: Literal | undefined;
  private inTable = false;
  /** The open paragraph has begun a `$$` formula, so the next `$$` ends one. */
  private inFormula = false;
  /** The last line was a list marker alone. A blank line then ends that item. */
  private inEmptyItem = false;

  constructor(private readonly text: string) {}

  /** Takes the next line. If it opens a comment, gives the offset at which reading goes on. */
  read(line: MarkdownLine): number | undefined {
    const { prefix } = line;
    if (this.inEmptyItem && /^[ \t>]*$/.test(prefix.rest)) this.closeEmptyItem(line);
    this.inEmptyItem = false;
    const kept = prefix.continues(this.containers);
    const inside = kept === this.containers.length;
    if (this.fence || this.literal) {
      if (inside && this.continueUnparsed(line)) return undefined;
      this.close();
    }
    if (inside && prefix.indent < CODE_INDENT && this.underline(line)) return undefined;

    const inParagraph = this.open !== undefined && isProse(this.open);
    const opened = prefix.opens(kept, inParagraph && inside);
    const kind = kindOf(prefix.rest, prefix.indent);
    const mayContinue = inParagraph && opened.length === 0;
    const literal = kind === "text" ? this.literalAt(line, mayContinue) : undefined;
    if (mayContinue && !literal && (kind === "text" || kind === "indented"))
      return void this.continueProse(line);
    const sameContainer = inside && opened.length === 0;
    if (sameContainer && this.continueIndented(line, kind)) return undefined;

    if (!sameContainer) this.containers = [...this.containers.slice(0, kept), ...opened];
    this.inTable &&= sameContainer && !literal && (kind === "row" || kind === "text");
    this.inEmptyItem = prefix.rest === "" && typeof opened.at(-1) === "number";
    this.close();
    if (kind === "comment") return commentEnd(this.text, line);
    if (kind !== "blank") this.begin(line, kind, opened, literal);
    return undefined;
  }

  private close(): void {
    this.open = this.fence = this.literal = undefined;
    this.inFormula = false;
  }

  private closeEmptyItem({ start, end }: MarkdownLine): void {
    const ahead = new LinePrefix(this.text.slice(start, end));
    if (ahead.continues(this.containers) === this.containers.length && ahead.rest === "")
      this.containers.pop();
  }

  private literalAt({ start, end, prefix }: MarkdownLine, inParagraph: boolean): Literal | undefined {
    const first = this.text[start + prefix.offset];
    if (first === "<") {
      const html = htmlBlockAt(prefix.rest, inParagraph);
      const last = html?.last;
      return html && { isCode: html.isCode, isLast: last && ((line) => last.test(line.prefix.rest)) };
    }
    if ((first !== "$" && first !== "\\") || (inParagraph && this.inFormula)) return undefined;
    const close = displayedFormulaEnd(this.text, start + prefix.offset, end);
    return close === undefined ? undefined : { isCode: false, isLast: (line) => line.end >= close };
  }

  /** Adds the line to the open fence, raw HTML or formula. False if that block ends before it. */
  private continueUnparsed(line: MarkdownLine): boolean {
    const { open, fence, literal } = this;
    const { prefix } = line;
    if (!open || (literal && !literal.isLast && prefix.rest === "")) return false;
    open.end = line.end;
    const isFenceEnd = fence && prefix.indent < CODE_INDENT && closes(fence, prefix.rest);
    if (!isFenceEnd) open.lines.push(codeLine(prefix, 0));
    if (isFenceEnd || literal?.isLast?.(line)) this.close();
    return true;
  }

  /** Whether the line makes a heading, or the head of a table, of the open block. */
  private underline({ end, prefix: { rest } }: MarkdownLine): boolean {
    const { open } = this;
    if (!open || !"-=|:".includes(rest[0] ?? " ")) return false;
    if (!this.inTable && TABLE_RULE.test(rest) && mayHeadTable(open)) {
      open.kind = "table-row";
      this.inTable = true;
      return true;
    }
    if (!isProse(open) || !UNDERLINE.test(rest)) return false;
    const title = withoutDefinitions(open.lines.join("\n"));
    if (title === "") return false;
    const lines = title.split("\n");
    const heading = splitOff(this.text, open, lines.length);
    if (heading !== open) this.blocks.push(heading);
    const level = rest[0] === "=" ? 1 : 2;
    Object.assign(heading, {
      kind: "heading",
      level,
      end,
      lines: [lines.map((each) => each.trim()).join(" ")],
    });
    this.close();
    return true;
  }

  private continueProse({ start, end, prefix }: MarkdownLine): void {
    const { open } = this;
    if (!open) return;
    open.end = end;
    open.lines.push(prefix.rest);
    this.countDollars(prefix.rest);
    if (!this.containers.includes("quote")) return;
    open.quoteMarks ??= [];
    open.quoteMarks.push([start, start + prefix.offset]);
  }

  private countDollars(rest: string): void {
    if (!rest.includes("$$")) return;
    if (rest.replace(/`[^`]*`/g, "").split("$$").length % 2 === 0) this.inFormula = !this.inFormula;
  }

  private continueIndented({ end, prefix }: MarkdownLine, kind: LineKind): boolean {
    const { open } = this;
    if (open?.kind !== "code" || (kind !== "indented" && prefix.rest !== "")) return false;
    // Blank lines belong to indented code only if more of it follows, so they do not move its end.
    if (prefix.rest !== "") open.end = end;
    open.lines.push(codeLine(prefix, CODE_INDENT));
    return true;
  }

  private begin(line: MarkdownLine, kind: LineKind, opened: Container[], literal: Literal | undefined): void {
    const { start, end, prefix } = line;
    const { rest } = prefix;
    const block: RawBlock = {
      kind: "paragraph",
      start,
      inlineStart: start + prefix.offset,
      end,
      lines: [rest],
      level: 0,
    };
    this.blocks.push(block);
    this.open = block;
    if (literal) {
      if (literal.isCode) block.kind = "code";
      block.isLiteral = true;
      this.literal = literal;
      if (literal.isLast?.(line)) this.close();
    } else if (kind === "row" || this.inTable) block.kind = "table-row";
    else if (kind === "heading") Object.assign(block, { kind, inlineStart: start }, atxHeading(rest));
    else if (kind !== "text") {
      this.fence = kind === "fence" ? FENCE.exec(rest)?.[0] : undefined;
      block.kind = "code";
      block.lines = this.fence ? [] : [codeLine(prefix, CODE_INDENT)];
    } else {
      if (opened.some((container) => container !== "quote")) block.kind = "list-item";
      this.countDollars(rest);
    }
  }
}

/** A browser hides all up to the comment's end, whatever holds it. Text after it on its last line is still read. */
function commentEnd(text: string, { start, prefix }: MarkdownLine): number {
  const close = text.indexOf("-->", start + prefix.offset + 2);
  return close === -1 ? text.length : close + 3 + (matchAt(LINE_END, text, close + 3)?.length ?? 0);
}

/** Moves a paragraph's last `count` lines to a block of their own, unless those are all that it has. */
function splitOff(text: string, block: RawBlock, count: number): RawBlock {
  if (count === block.lines.length) return block;
  const lines = block.lines.splice(-count);
  let newline = block.end;
  for (let moved = 0; moved < count; moved++) newline = text.lastIndexOf("\n", newline - 1);
  const start = newline + 1;
  const inlineStart = text.indexOf(lines[0] ?? "", start);
  const last = { ...block, start, inlineStart, lines, quoteMarks: block.quoteMarks?.splice(-count).slice(1) };
  block.end = newline - (text[newline - 1] === "\r" ? 1 : 0);
  return last;
}

const isProse = ({ kind }: RawBlock) => kind === "paragraph" || kind === "list-item";

const mayHeadTable = (block: RawBlock) =>
  block.kind === "table-row" || (isProse(block) && block.lines.length === 1 && block.lines[0]?.includes("|"));

const codeLine = ({ indent, rest }: LinePrefix, margin: number) =>
  indent > margin && rest !== "" ? " ".repeat(indent - margin) + rest : rest;
