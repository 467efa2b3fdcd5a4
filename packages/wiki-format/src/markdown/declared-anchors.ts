import type { Page, Section } from "../pages/model.js";
import { formerAnchorOf } from "./anchors.js";
import { markdownBlocks } from "./blocks.js";
import { matchAt } from "./destination.js";
import { withoutCode } from "./without-code.js";

const OPENING_TAG = /<[a-z][^<>]*>/gi;
const ATTRIBUTE = /\s([\w:-]+)\s*=\s*(?:"([^"]*)"|'([^']*)'|([\w.:-]+))/g;
/** As MkDocs, Pandoc and kramdown declare an id: `{#id}`, `{ .class #id }` or `{: #id }`. */
const ATTRIBUTE_LIST_ID = /(?<!\$)\{:? *(?:[^\s#{}]+ +){0,10}#([^\s{}]+)/g;
const HTML_HEADING = /<h[1-6](?: [^<>]*)?>((?:(?!<h[1-6])[^\n])*?)<\/h[1-6]>/gi;
const ATX_HEADING = /^#{1,6}[ \t](.*)/gm;
/** What may stand between an anchor and the heading that it is meant for. */
const AFTER_TAG = /(?:<\/\w+>)?\s*/y;

/** The anchors that a page has besides those of its sections, each with the section that holds it. */
export function declaredAnchors({ body, sections }: Pick<Page, "body" | "sections">): Map<string, Section> {
  const blocks = markdownBlocks(body);
  const prose = withoutCode(body, blocks);
  const found = htmlIds(prose);
  for (const { 1: anchor = "", index } of prose.matchAll(ATTRIBUTE_LIST_ID))
    found.push({ anchor, at: index });
  for (const { 1: html = "", index } of prose.matchAll(HTML_HEADING))
    found.push({ anchor: formerAnchorOf(html.replace(/<[^<>]*>/g, "")), at: index });
  // Version 0.1 took a `#` line in raw HTML for a heading, and wikis hold links to those.
  for (const { isLiteral, text, start } of blocks)
    for (const [, heading = ""] of isLiteral ? text.matchAll(ATX_HEADING) : [])
      found.push({ anchor: formerAnchorOf(heading.trimEnd().replace(/[ \t]#+$/, "")), at: start });

  const anchors = new Map<string, Section>();
  let current = 0;
  for (const { anchor, at } of found.sort((a, b) => a.at - b.at)) {
    while ((sections[current + 1]?.start ?? Infinity) <= at) current++;
    const section = sections[current];
    if (section && !anchors.has(anchor)) anchors.set(anchor, section);
  }
  return anchors;
}

/** Each `id` and `name` of a tag. A tag that starts its line stands for what follows it. */
function htmlIds(text: string): { anchor: string; at: number }[] {
  return [...text.matchAll(OPENING_TAG)].flatMap(({ 0: tag, index }) => {
    const end = index + tag.length;
    const startsLine = index === 0 || text[index - 1] === "\n";
    const at = startsLine ? end + (matchAt(AFTER_TAG, text, end)?.length ?? 0) : index;
    return [...tag.matchAll(ATTRIBUTE)].flatMap(([, name = "", double, single, bare]) => {
      const anchor = double ?? single ?? bare;
      return anchor && /^(?:id|name)$/i.test(name) ? { anchor, at } : [];
    });
  });
}
