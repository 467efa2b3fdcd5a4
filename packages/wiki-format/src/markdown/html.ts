// Raw HTML, as CommonMark finds it in Markdown.
import { matchAt } from "./destination.js";

const ATTRIBUTE = String.raw`\s+[a-z_:][\w.:-]*(?:\s*=\s*(?:[^\s"'=<>\x60]+|'[^']*'|"[^"]*"))?`;
export const TAG = new RegExp(String.raw`<[a-z][a-z\d-]*(?:${ATTRIBUTE})*\s*/?>|</[a-z][a-z\d-]*\s*>`, "iy");
export const AUTOLINK = /<(?:[a-z][a-z\d+.-]{1,31}:[^\s<>]*|[\w.+-]+@[a-z\d.-]+)>/iy;
export const DECLARATION = /<(?:\?[^<]*?\?|![a-z][^>]{0,200}|!\[CDATA\[[^<]*?\]\])>/iy;
const CODE_TAG = /^<(code|pre|kbd|samp|tt|script|style|textarea)[\s>]/i;

const BLOCK_NAMES =
  "address|article|aside|base|basefont|blockquote|body|caption|center|col|colgroup|dd|details|dialog|dir|div|dl|dt|" +
  "fieldset|figcaption|figure|footer|form|frame|frameset|h[1-6]|head|header|hr|html|iframe|legend|li|link|main|menu|" +
  "menuitem|nav|noframes|ol|optgroup|option|p|param|search|section|summary|table|tbody|td|tfoot|th|thead|title|tr|track|ul";
const BLOCK_TAG = new RegExp(String.raw`^</?(?:${BLOCK_NAMES})(?:[ \t>]|/>|$)`, "i");
/** MkDocs and kramdown read Markdown in an element that has this attribute. */
const ASKS_FOR_MARKDOWN = /^<[^<>]*\smarkdown(?:=["']?(?:1|block|span)|[\s>])/;

/** A block of raw HTML. It ends with the line that matches `last`, or without that before a blank line. */
export interface HtmlBlock {
  isCode: boolean;
  last?: RegExp;
}

/** The block that a line opens, other than a comment. A lone tag of an inline element cannot interrupt a paragraph. */
export function htmlBlockAt(line: string, inParagraph: boolean): HtmlBlock | undefined {
  if (/^<(?:pre|script|style|textarea)(?:[ \t>]|$)/i.test(line))
    return { isCode: true, last: /<\/(?:pre|script|style|textarea)>/i };
  if (line.startsWith("<?")) return { isCode: false, last: /\?>/ };
  if (line.startsWith("<![CDATA[")) return { isCode: false, last: /\]\]>/ };
  if (/^<![a-z]/i.test(line)) return { isCode: false, last: />/ };
  const opens = BLOCK_TAG.test(line) || (!inParagraph && matchAt(TAG, line, 0) === line.trimEnd());
  return opens && !ASKS_FOR_MARKDOWN.test(line) ? { isCode: false } : undefined;
}

/** The end of the tag or declaration at `at`. For an element of code, such as `<code>`, it is the element's end. */
export function inlineHtmlEnd(text: string, at: number): number | undefined {
  const tag = matchAt(TAG, text, at) ?? matchAt(DECLARATION, text, at);
  if (!tag) return undefined;
  const name = CODE_TAG.exec(tag)?.[1];
  if (!name) return at + tag.length;
  // Stopping at the next tag of this name keeps the work linear when none is closed.
  const sameName = new RegExp(String.raw`<${name}[\s>]|(</${name}\s*>)`, "gi");
  sameName.lastIndex = at + tag.length;
  return sameName.exec(text)?.[1] ? sameName.lastIndex : at + tag.length;
}
