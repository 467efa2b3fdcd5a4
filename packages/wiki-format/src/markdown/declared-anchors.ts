import type { Page, Section } from "../pages/model.js";
import { formerAnchorOf } from "./anchors.js";
import { markdownBlocks } from "./blocks.js";
import { matchAt } from "./destination.js";

const HTML_ID = /(?:id|name) ?= ?(?:"([^"\n]+)"|'([^'\n]+)'|([\w.:-]{1,200})(?=[^<>\n]{0,200}>))/gi;
/** As MkDocs, Pandoc and kramdown declare an id: `{#id}`, `{ .class #id }` or `{: #id }`. */
const ATTRIBUTE_LIST_ID = /\{:? *(?:[^\s#{}]+ +){0,10}#([^\s{}]+)/g;
const HTML_HEADING = /<h[1-6](?: [^<>]*)?>((?:(?!<h[1-6])[^\n])*?)<\/h[1-6]>/gi;
const ATX_HEADING = /^#{1,6}[ \t](.*)/gm;
/** What may stand between an anchor and the heading that it is meant for. */
const END_OF_TAG = /[^<>\n]{0,200}>(?:<\/\w+>)?\s*/y;

/** The anchors that a page has besides those of its sections, each with the section that holds it. */
export function declaredAnchors({ body, sections }: Pick<Page, "body" | "sections">): Map<string, Section> {
  const found: { anchor: string; at: number }[] = [];
  for (const { 0: whole, 1: double, 2: single, 3: bare = "", index } of body.matchAll(HTML_ID)) {
    const end = index + whole.length;
    const startsLine = /(?:^|\n)<[^<>\n]*$/.test(body.slice(Math.max(0, index - 200), index));
    const gap = startsLine ? (matchAt(END_OF_TAG, body, end)?.length ?? 0) : 0;
    found.push({ anchor: double ?? single ?? bare, at: gap > 0 ? end + gap : index });
  }
  for (const { 1: anchor = "", index } of body.matchAll(ATTRIBUTE_LIST_ID)) found.push({ anchor, at: index });
  for (const { 1: html = "", index } of body.matchAll(HTML_HEADING))
    found.push({ anchor: formerAnchorOf(html.replace(/<[^<>]*>/g, "")), at: index });
  // Version 0.1 took a `#` line in raw HTML for a heading, and wikis hold links to those.
  for (const { isLiteral, text, start } of markdownBlocks(body))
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
