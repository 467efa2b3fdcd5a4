import type { Reference } from "./references.js";
import { scanMarkdown } from "./scan.js";

/** The pattern of a character in a footnote's id. */
const ID_CHARACTER = String.raw`[^\s[\]]`;
const REFERENCE = new RegExp(String.raw`\[\^(${ID_CHARACTER}{1,200})\](?!\()`, "y");
/** A footnote's definition, which stays as it is, or else the start of a reference to one. */
const MARK = new RegExp(String.raw`^([ \t>]*\[\^${ID_CHARACTER}+\]:)|\[\^`, "gm");

/** The references to footnotes, `[^id]`, as citations. The span covers the id. */
export function footnotesIn(text: string): Reference[] {
  if (!text.includes("[^")) return [];
  // A footnote may stand wherever a citation may, and the swap keeps every offset.
  const { references } = scanMarkdown(text.replace(MARK, (_, definition?: string) => definition ?? "[@"));
  return references.filter(({ kind, start }) => kind === "citation" && text[start - 1] === "^");
}

/** The reference to a footnote that starts at the offset `at`, if one does. */
export function footnoteAt(text: string, at: number): { written: string; id: string } | undefined {
  REFERENCE.lastIndex = at;
  const [written, id] = REFERENCE.exec(text) ?? [];
  return written && id ? { written, id } : undefined;
}
