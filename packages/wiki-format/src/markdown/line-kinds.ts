// What one line may begin or end, judged by its text after any quote marks and list markers.
import { CODE_INDENT, isRule } from "./containers.js";

export const FENCE = /^(?:`{3,}(?=[^`]*$)|~{3,})/;
const ATX = /^#{1,6}(?=[ \t]|$)/;

export type LineKind = ReturnType<typeof kindOf>;

export function kindOf(rest: string, indent: number) {
  if (rest === "") return "blank";
  if (indent >= CODE_INDENT) return "indented";
  if (!"`~#-*_<|".includes(rest.charAt(0))) return "text";
  if (FENCE.test(rest)) return "fence";
  if (ATX.test(rest)) return "heading";
  if (isRule(rest)) return "blank";
  if (rest.startsWith("<!--")) return "comment";
  return rest.startsWith("|") ? "row" : "text";
}

export function closes(fence: string, rest: string): boolean {
  return rest.startsWith(fence) && /^(?:`+|~+)[ \t]*$/.test(rest);
}

export function atxHeading(rest: string): { level: number; lines: string[] } {
  const level = ATX.exec(rest)?.[0].length ?? 1;
  const title = rest.slice(level).trimEnd();
  return { level, lines: [title.replace(/(?:^|[ \t])#+$/, "").trim()] };
}
