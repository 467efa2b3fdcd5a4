import { stripVTControlCharacters } from "node:util";
import { blockGroups, type MarkdownBlock, plainText, scanMarkdown } from "@codealmanac/wiki-format/markdown";

/** The first top-level heading, or a lesser one that opens the note. */
export function firstHeading(markdown: string): string {
  const { headings } = scanMarkdown(markdown);
  const heading = headings.find(({ level, start }) => level === 1 || !markdown.slice(0, start).trim());
  return heading ? oneLine({ kind: "heading", text: heading.text }) : "";
}

/** The start of the first paragraph that says something: not "Accepted", a date line, a badge or a table. */
export function firstSentences(markdown: string, limit = 200): string {
  const paragraphs = paragraphsOf(markdown.slice(0, 20_000));
  const prose = paragraphs.filter((text) => !/^(date|status|authors?|deciders|tags)\s*:/i.test(text));
  const characters = [...(prose.find((text) => text.length >= 20) ?? paragraphs[0] ?? "")];
  if (characters.length <= limit) return characters.join("");
  const start = characters.slice(0, limit).join("");
  return /^.{40,}(?:[.!?](?= )|[。！？])/u.exec(start)?.[0] ?? `${start.replace(/ \S{0,30}$/, "")}…`;
}

/** A list counts as one paragraph. */
function paragraphsOf(markdown: string): string[] {
  return blockGroups(markdown)
    .map(({ blocks }) => blocks.filter(({ kind }) => kind === "paragraph" || kind === "list-item"))
    .map((blocks) => blocks.map(oneLine).filter(Boolean).join(" "))
    .filter(Boolean);
}

/** Pasted terminal output brings colour codes and other control characters. */
function oneLine({ kind, text }: Pick<MarkdownBlock, "kind" | "text">): string {
  return plainText({ kind, text: stripVTControlCharacters(text).replace(/[^\P{Cc}\n]/gu, " ") });
}
