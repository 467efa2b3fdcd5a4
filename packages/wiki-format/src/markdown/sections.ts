import type { Section } from "../pages/model.js";
import type { Heading } from "./references.js";

/** A line of Markdown as it reads: links give their text, and code and bold marks go. */
function plainText(markdown: string): string {
  return markdown.replace(/!?\[([^[\]]*)\]\([^()]*\)/g, "$1").replace(/`+|\*\*/g, "");
}

function anchorOf(heading: string): string {
  const lower = heading.normalize("NFC").trim().toLowerCase();
  return lower.replace(/[^\p{L}\p{N}\p{M}_ -]/gu, "").replaceAll(" ", "-");
}

export function sectionsOf(body: string, headings: Heading[], bodyLine: number): Section[] {
  const uses = new Map<string, number>();
  const sections = headings.map(({ text, level, line, start, end }, at): Section => {
    const heading = plainText(text);
    const base = anchorOf(heading);
    const earlier = uses.get(base) ?? 0;
    uses.set(base, earlier + 1);
    const anchor = earlier === 0 ? base : `${base}-${earlier}`;
    const next = headings[at + 1]?.start ?? body.length;
    return { heading, level, anchor, line: line + bodyLine - 1, start, textStart: end, end: next };
  });
  const end = headings[0]?.start ?? body.length;
  if (body.slice(0, end).trim() === "") return sections;
  return [{ heading: "", level: 0, anchor: "", line: bodyLine, start: 0, textStart: 0, end }, ...sections];
}

/** Finds a section by its anchor or its heading. */
export function findSection(sections: Section[], name: string): Section | undefined {
  const anchor = anchorOf(plainText(name));
  const headed = sections.filter((section) => section.level > 0);
  return headed.find(({ heading }) => heading === name) ?? headed.find((each) => each.anchor === anchor);
}
