import type { Page } from "@codealmanac/core";

const REACH = 200;

/** A page's id and every way of linking to it end alike. A rare namesake only blurs the ranking. */
function nameOf(target: string): string {
  const path = target.toLowerCase().replace(/(?:\/readme)?(?:\.md)?\/?$/, "");
  return path.slice(path.lastIndexOf("/") + 1);
}

/** For each page, the sentences in which the others link to it: they say what it is about in other words. */
export function sentencesLinkingTo(pages: Page[]): string[] {
  const names = pages.map(({ id }) => nameOf(id));
  const sentences = new Map(names.map((name) => [name, new Set<string>()]));
  for (const { body, bodyLine, links } of pages) {
    const lines = links.length > 0 ? body.split("\n") : [];
    for (const { target, line } of links) {
      sentences.get(nameOf(target))?.add(sentenceAround(lines[line - bodyLine] ?? "", target));
    }
  }
  return names.map((name) => [...(sentences.get(name) ?? [])].join("\n"));
}

function sentenceAround(line: string, target: string): string {
  const at = line.indexOf(target);
  if (at === -1) return "";
  const before = line.slice(Math.max(0, at - REACH), at);
  const [after] = line.slice(at + target.length, at + target.length + REACH).split(". ", 1);
  return `${before.slice(before.lastIndexOf(". ") + 1)} ${after}`;
}
