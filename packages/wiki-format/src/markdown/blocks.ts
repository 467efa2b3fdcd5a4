import { CODE_INDENT, type Container, LinePrefix } from "./containers.js";

/** A stretch of prose. Code and comment blocks yield none. */
export type Block = { start: number; end: number } & (
  | { kind: "paragraph" }
  | { kind: "heading"; level: number; text: string }
);

const FENCE = /^(?:`{3,}(?=[^`]*$)|~{3,})/;
const ATX = /^#{1,6}(?=[ \t]|$)/;
const UNDERLINE = /^(?:=+|-+)[ \t]*$/;
const RULE = /^(?:-{3,}|\*{3,}|_{3,})[ \t]*$/;

export function* proseBlocks(text: string): Generator<Block> {
  let containers: Container[] = [];
  let fence: string | undefined;
  let newline = text.indexOf("\n");
  let paragraph: Block | undefined;

  for (let next = text.startsWith("\uFEFF") ? 1 : 0; next < text.length; ) {
    const start = next;
    // After a comment, `start` can be in the line already measured.
    if (newline !== -1 && newline < start) newline = text.indexOf("\n", start);
    next = newline === -1 ? text.length : newline + 1;
    const end = newline === -1 ? text.length : newline - (text[newline - 1] === "\r" ? 1 : 0);
    const prefix = new LinePrefix(text.slice(start, end));
    const kept = prefix.continues(containers);
    const inside = kept === containers.length;

    if (fence && inside) {
      if (prefix.indent < CODE_INDENT && closes(fence, prefix.rest)) fence = undefined;
      continue;
    }
    fence = undefined;
    if (paragraph && inside && prefix.indent < CODE_INDENT && UNDERLINE.test(prefix.rest)) {
      const title = text.slice(paragraph.start, paragraph.end).replace(/\s+/g, " ").trim();
      yield {
        kind: "heading",
        start: paragraph.start,
        end,
        level: prefix.rest[0] === "=" ? 1 : 2,
        text: title,
      };
      paragraph = undefined;
      continue;
    }

    const opened = prefix.opens(kept);
    const { rest } = prefix;
    const kind = kindOf(rest, prefix.indent);
    if (paragraph && opened.length === 0 && (kind === "text" || kind === "indented")) {
      paragraph.end = end;
      continue;
    }
    if (paragraph) yield paragraph;
    paragraph = undefined;
    if (!inside || opened.length > 0) containers = [...containers.slice(0, kept), ...opened];

    if (kind === "text") paragraph = { kind: "paragraph", start: start + prefix.offset, end };
    else if (kind === "row") yield { kind: "paragraph", start: start + prefix.offset, end };
    else if (kind === "fence") fence = FENCE.exec(rest)?.[0];
    else if (kind === "heading") yield { kind, start, end, ...atxHeading(rest) };
    else if (kind === "comment") {
      const close = text.indexOf("-->", start + prefix.offset + 2);
      next = close === -1 ? text.length : close + 3;
    }
  }
  if (paragraph) yield paragraph;
}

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

function atxHeading(rest: string): { level: number; text: string } {
  const level = ATX.exec(rest)?.[0].length ?? 1;
  const title = rest.slice(level).trimEnd();
  return { level, text: title.replace(/[ \t]#+$/, "").trim() };
}
