import type { Reference } from "./references.js";
import { scanMarkdown } from "./scan.js";

/** A footnote's definition, which stays as it is, or else the start of a reference to one. */
const MARK = /^([ \t>]*\[\^[^\s[\]]+\]:)|\[\^/gm;

/** The references to footnotes, `[^id]`, as citations. The span covers the id. */
export function footnotesIn(text: string): Reference[] {
  if (!text.includes("[^")) return [];
  // A footnote may stand wherever a citation may, and the swap keeps every offset.
  const { references } = scanMarkdown(text.replace(MARK, (_, definition?: string) => definition ?? "[@"));
  return references.filter(({ kind, start }) => kind === "citation" && text[start - 1] === "^");
}
