import { applySplices } from "@codealmanac/wiki-format/editing";
import { markdownBlocks, scanMarkdown } from "@codealmanac/wiki-format/markdown";

/** Whether MDX would take a part of this Markdown for a program. It knows no indented code, so only fences and spans are safe. */
export function mayFailAsMdx(body: string): boolean {
  const spans = scanMarkdown(body).codeSpans.map(({ start, end }) => ({ start, end, text: "code" }));
  const text = applySplices(body, spans);
  return markdownBlocks(text).some(({ kind, start, end }) => {
    const source = text.slice(start, end);
    const isFenced = kind === "code" && /^\s*(?:```|~~~)/.test(source);
    return !isFenced && /[{<]|^(?:im|ex)port\s/.test(source);
  });
}
