import type { MarkdownBlock } from "./blocks.js";
import { scanInline } from "./inline.js";

/** The text with dots in place of its code blocks and code spans, so that every offset still holds. Raw HTML stays. */
export function withoutCode(markdown: string, blocks: MarkdownBlock[]): string {
  let [kept, done] = ["", 0];
  function cover(start: number, end: number): void {
    kept += markdown.slice(done, start) + ".".repeat(end - start);
    done = end;
  }
  for (const { kind, isLiteral, start, end } of blocks) {
    if (isLiteral) continue;
    if (kind === "code") cover(start, end);
    else
      scanInline(markdown.slice(start, end), 0, (found, from, to) => {
        if (found === "code") cover(start + from, start + to);
      });
  }
  return kept + markdown.slice(done);
}
