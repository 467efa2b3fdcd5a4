import { codeSpan, fenced } from "../code-marks.js";

export const fencedDiff = (patch: string) => fenced(patch.replace(/\n$/, ""), "diff");

/** A path or a branch as code. A control character in it could end the line. */
export const nameAsCode = (name: string) => codeSpan(name.replace(/\p{Cc}/gu, "?"));

/** Inside a quote, a heading cannot pass for another speaker's, and an open fence ends with the quote. */
export function quoted(text: string | null | undefined): string {
  if (!text?.trim()) return "";
  return text
    .trimEnd()
    .split(/\r\n?|\n/)
    .map((line) => (line ? `> ${line}` : ">"))
    .join("\n");
}

export const paragraphs = (...blocks: string[]) => blocks.filter(Boolean).join("\n\n");
