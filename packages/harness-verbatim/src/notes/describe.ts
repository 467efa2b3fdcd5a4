import { stripVTControlCharacters } from "node:util";
import { scanMarkdown } from "@codealmanac/core/markdown";

/** The first top-level heading, or a lesser one that opens the note. */
export function firstHeading(markdown: string): string {
  const { headings } = scanMarkdown(markdown);
  const heading = headings.find(({ level, start }) => level === 1 || !markdown.slice(0, start).trim());
  return heading ? plain(heading.text) : "";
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

function paragraphsOf(markdown: string): string[] {
  return markdown
    .replaceAll("\r\n", "\n")
    .replace(/^ *(`{3,}|~{3,})[\s\S]*?(?:^ *\1[`~]* *$|(?![\s\S]))/gm, "")
    .replace(/<!--[\s\S]*?-->/g, "")
    .replace(/^.+\n(?:={2,}|-{2,}) *$/gm, "")
    .replace(/^ *(?:#{1,6}(?: .*)?|\|.*|\[[^\]\n]+\]:.*|[-*_ ]{3,})$/gm, "")
    .replace(/^ *(?:> ?)*(?:[-*+] |\d+[.)] )?/gm, "")
    .split(/\n\s*\n/)
    .map(plain)
    .filter(Boolean);
}

function plain(markdown: string): string {
  return stripVTControlCharacters(markdown)
    .replace(/!\[[^[\]]*\]\([^()]*\)/g, "")
    .replace(/\[\[(?:[^[\]|]*\|)?([^[\]]*)\]\]/g, "$1")
    .replace(/\[([^[\]]*)\]\([^()]*\)/g, "$1")
    .replace(/`([^`]+)`|\*\*([^*]+)\*\*|<\/?(?:a|br|div|h\d|img|p)\b[^<>]*>/g, "$1$2")
    .replace(/[\s\p{Cc}]+/gu, " ")
    .trim();
}
