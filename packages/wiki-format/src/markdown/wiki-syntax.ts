import { matchAt } from "./destination.js";

/** `[[target|label]]`, or `[@id; @other]`. `end` is the offset just past it. */
export type WikiSyntax = { end: number } & (
  | { kind: "wikilink"; target: string; targetStart: number; label: string }
  | { kind: "citation"; ids: { id: string; start: number }[] }
);

// Followed by a parenthesis, either form is the text of an ordinary link.
const WIKILINK = /\[\[(?:[^[\]\n]|\[[^[\]\n]*\]){1,1000}\]\](?!\()/y;
const CITATION = /\[@[^\s[\],;]+(?:[,;]?\s+@[^\s[\],;]+|[,;]@[^\s[\],;]+)*\](?!\()/y;

/** The wikilink or citation that starts at the offset `at`, if one does. It is for a renderer's inline rule. */
export function wikiSyntaxAt(text: string, at: number): WikiSyntax | undefined {
  const wikilink = matchAt(WIKILINK, text, at);
  if (wikilink) {
    // In a table, the bar before a label is escaped.
    const [written = "", label = ""] = wikilink.slice(2, -2).split(/\\?\|/, 2);
    const targetStart = at + 2 + written.length - written.trimStart().length;
    const end = at + wikilink.length;
    return { kind: "wikilink", target: written.trim(), targetStart, label: label.trim(), end };
  }
  const citation = matchAt(CITATION, text, at);
  if (!citation) return undefined;
  const ids = [...citation.matchAll(/@[^\s\],;]+/g)].map((id) => ({
    id: id[0].slice(1),
    start: at + id.index + 1,
  }));
  return { kind: "citation", ids, end: at + citation.length };
}
