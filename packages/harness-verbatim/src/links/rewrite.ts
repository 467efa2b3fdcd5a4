import { applySplices, type Splice } from "@codealmanac/wiki-format/editing";
import { isContentsMarker } from "@codealmanac/wiki-format/links";
import { markdownBlocks, type Reference, scanMarkdown } from "@codealmanac/wiki-format/markdown";
import type { Remark } from "../remarks.js";
import type { Resolve } from "./resolve.js";

/** A reference as a warning names it. */
export function shown({ kind, target }: Reference): string {
  if (kind === "wikilink") return `[[${target}]]`;
  return kind === "citation" ? `[@${target}]` : target;
}

/** Turns each reference that leads nowhere into plain text that shows what the note wrote. */
export function escapeUnresolved(markdown: string, resolve: Resolve, remark?: Remark): string {
  let text = markdown;
  // Escaping one reference can uncover another: `[@a](gone.md)` is a link, and then a citation.
  for (;;) {
    const dead = scanMarkdown(text).references.filter(
      (reference) => resolve(reference) === undefined && !isContentsMarker(reference),
    );
    for (const reference of dead) remark?.("link-dropped", shown(reference));
    const edits = dead.flatMap((reference) => escapes(text, reference));
    if (edits.length === 0) return text;
    text = applyEdits(text, edits);
  }
}

export function repoint(markdown: string, resolve: Resolve): string {
  const tableLines = new Set(
    markdownBlocks(markdown).flatMap(({ kind, line }) => (kind === "table-row" ? line : [])),
  );
  const edits = scanMarkdown(markdown).references.flatMap((reference): Splice[] => {
    const { kind, target, start, end, line } = reference;
    const text = resolve(reference);
    if (text === undefined || text === target) return [];
    const needsLabel = kind === "wikilink" && markdown.slice(end).trimStart().startsWith("]]");
    if (!needsLabel) return [{ start, end, text }];
    return [{ start, end, text: `${text}${tableLines.has(line) ? "\\|" : "|"}${target}` }];
  });
  return applyEdits(markdown, edits);
}

function escapes(text: string, { kind, start, end }: Reference): Splice[] {
  const insert = (at: number, inserted = "\\"): Splice => ({ start: at, end: at, text: inserted });
  const backslashes = (...places: number[]) =>
    places.filter((at) => at >= 0 && !isEscaped(text, at)).map((at) => insert(at));
  const bracket = text.lastIndexOf("[", start - 1);
  if (kind === "citation") return backslashes(bracket);
  if (kind === "wikilink") return backslashes(bracket - 1, bracket);

  // The `(` or `:` after the label is escaped, not a bracket, so that brackets around it still pair up.
  const opener = text.lastIndexOf("]", start - 1) + 1;
  const edits = backslashes(opener);
  if (text[opener] !== ":" || edits.length === 0) return edits;
  // A definition is now a paragraph, which would swallow a definition on the next line.
  const lineEnd = text.indexOf("\n", end);
  if (lineEnd >= 0 && /^\n {0,3}\[/.test(text.slice(lineEnd, lineEnd + 5))) {
    edits.push(insert(lineEnd + 1, "\n"));
  }
  return edits;
}

function isEscaped(text: string, at: number): boolean {
  let count = 0;
  while (text[at - count - 1] === "\\") count += 1;
  return count % 2 === 1;
}

/** Two references can ask for the same backslash: `[@a; @b]`. */
function applyEdits(text: string, edits: Splice[]): string {
  return applySplices(text, [...new Map(edits.map((edit) => [`${edit.start} ${edit.text}`, edit])).values()]);
}
