// The one reading of Markdown's block structure. It goes through the text once, line by line. For each line it
// walks past the quote marks and list markers, and then continues the open block or starts another.
import { CODE_INDENT, type Container, LinePrefix } from "./containers.js";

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
}

const FENCE = /^(?:`{3,}(?=[^`]*$)|~{3,})/;
const ATX = /^#{1,6}(?=[ \t]|$)/;
const UNDERLINE = /^(?:=+|-+)[ \t]*$/;
const RULE = /^(?:-{3,}|\*{3,}|_{3,})[ \t]*$/;
const TABLE_RULE = /^(?=[-: \t]*\|)[|: \t]*-[-|: \t]*$/;

/** Comments, rules and the line of dashes in a table give no block. */
export function readBlocks(text: string): RawBlock[] {
  const blocks: RawBlock[] = [];
  let containers: Container[] = [];
  let newline = text.indexOf("\n");
  /** The block that the next line may continue. */
  let open: RawBlock | undefined;
  let fence: string | undefined;
  let inTable = false;

  for (let next = text.startsWith("\uFEFF") ? 1 : 0; next < text.length; ) {
    const start = next;
    // After a comment, `start` can be in the line already measured.
    if (newline !== -1 && newline < start) newline = text.indexOf("\n", start);
    next = newline === -1 ? text.length : newline + 1;
    const end = newline === -1 ? text.length : newline - (text[newline - 1] === "\r" ? 1 : 0);
    const prefix = new LinePrefix(text.slice(start, end));
    const kept = prefix.continues(containers);
    const inside = kept === containers.length;
    const mayBeMark = inside && prefix.indent < CODE_INDENT;

    if (open && fence && inside) {
      open.end = end;
      if (mayBeMark && closes(fence, prefix.rest)) open = fence = undefined;
      else open.lines.push(codeLine(prefix, 0));
      continue;
    }
    if (fence) open = fence = undefined;
    if (open && isProse(open) && mayBeMark && UNDERLINE.test(prefix.rest)) {
      open.lines = [text.slice(open.inlineStart, open.end).replace(/\s+/g, " ").trim()];
      open.kind = "heading";
      open.level = prefix.rest[0] === "=" ? 1 : 2;
      open.end = end;
      open = undefined;
      continue;
    }
    if (open && !inTable && mayBeMark && TABLE_RULE.test(prefix.rest) && mayHeadTable(open)) {
      open.kind = "table-row";
      inTable = true;
      continue;
    }

    const opened = prefix.opens(kept);
    const { rest } = prefix;
    const kind = kindOf(rest, prefix.indent);
    if (open && isProse(open) && opened.length === 0 && (kind === "text" || kind === "indented")) {
      open.end = end;
      open.lines.push(rest);
      continue;
    }
    const sameContainer = inside && opened.length === 0;
    if (open?.kind === "code" && sameContainer && (kind === "indented" || rest === "")) {
      // Blank lines belong to indented code only if more of it follows, so they do not move its end.
      if (rest !== "") open.end = end;
      open.lines.push(codeLine(prefix, CODE_INDENT));
      continue;
    }
    if (!sameContainer) containers = [...containers.slice(0, kept), ...opened];
    inTable &&= sameContainer && (kind === "row" || kind === "text");
    open = undefined;
    if (kind === "comment") {
      const close = text.indexOf("-->", start + prefix.offset + 2);
      next = close === -1 ? text.length : close + 3;
    }
    if (kind === "comment" || kind === "blank") continue;

    open = { kind: "paragraph", start, inlineStart: start + prefix.offset, end, lines: [rest], level: 0 };
    blocks.push(open);
    if (kind === "row" || inTable) open.kind = "table-row";
    else if (kind === "heading") Object.assign(open, { kind, inlineStart: start }, atxHeading(rest));
    else if (kind !== "text") {
      fence = kind === "fence" ? FENCE.exec(rest)?.[0] : undefined;
      open.kind = "code";
      open.lines = fence ? [] : [codeLine(prefix, CODE_INDENT)];
    } else if (opened.some((container) => container !== "quote")) open.kind = "list-item";
  }
  return blocks;
}

const isProse = ({ kind }: RawBlock) => kind === "paragraph" || kind === "list-item";

const mayHeadTable = (block: RawBlock) =>
  block.kind === "table-row" || (isProse(block) && block.lines.length === 1 && block.lines[0]?.includes("|"));

const codeLine = ({ indent, rest }: LinePrefix, margin: number) =>
  indent > margin && rest !== "" ? " ".repeat(indent - margin) + rest : rest;

function kindOf(rest: string, indent: number) {
  if (rest === "") return "blank";
  if (indent >= CODE_INDENT) return "indented";
  if (FENCE.test(rest)) return "fence";
  if (ATX.test(rest)) return "heading";
  if (RULE.test(rest)) return "blank";
  if (rest.startsWith("<!--")) return "comment";
  return rest.startsWith("|") ? "row" : "text";
}

function closes(fence: string, rest: string): boolean {
  return rest.startsWith(fence) && /^(?:`+|~+)[ \t]*$/.test(rest);
}

function atxHeading(rest: string): Pick<RawBlock, "level" | "lines"> {
  const level = ATX.exec(rest)?.[0].length ?? 1;
  const title = rest.slice(level).trimEnd();
  return { level, lines: [title.replace(/[ \t]#+$/, "").trim()] };
}
