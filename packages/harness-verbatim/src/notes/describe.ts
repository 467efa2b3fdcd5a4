import { stripVTControlCharacters } from "node:util";
import { type MarkdownBlock, plainText, scanMarkdown } from "@codealmanac/wiki-format/markdown";

const STRIKE = "\x01";

/** The first top-level heading, or a lesser one that opens the note. */
export function firstHeading(markdown: string): string {
  const { headings } = scanMarkdown(markdown);
  const heading = headings.find(({ level, start }) => level === 1 || !markdown.slice(0, start).trim());
  return heading ? oneLine({ kind: "heading", text: heading.text }) : "";
}

/** Pasted terminal output brings colour codes and other control characters. */
export function oneLine({ kind, text }: Pick<MarkdownBlock, "kind" | "text">): string {
  const printable = stripVTControlCharacters(text).replace(/[^\P{Cc}\n]/gu, " ");
  // Without its marks, struck-out text would read as current. A control character carries them through `plainText`.
  const marked = printable.replace(/(?<![\\~])~~(?!~)|<\/?(?:del|s|strike)>/gi, STRIKE);
  return plainText({ kind, text: marked.replace(/<sup>/gi, "^") }).replaceAll(STRIKE, "~~");
}
