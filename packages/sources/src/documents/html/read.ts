import { decodeText } from "@codealmanac/wiki-format/text";
import { parseDocument } from "htmlparser2";
import type { Losses } from "../losses.js";
import { escapeXml, outermost, tag, textOf } from "../tree.js";
import { mainContentOf } from "./content.js";
import { toMarkdown } from "./markdown.js";
import { simplify } from "./simplify.js";
import { readStyles } from "./styles.js";

/** The text of a page, or undefined for a binary file. A charset from HTTP outranks the one in the page. */
export function decodePage(bytes: Uint8Array, declared?: string): string | undefined {
  const head = Buffer.from(bytes.subarray(0, 2048)).toString("latin1");
  return decodeText(bytes, declared ?? /<meta[^>]+charset=["']?([\w-]+)/i.exec(head)?.[1])?.text;
}

/** Converts a page to Markdown, without its menus. With `url`, its links lead to the web. */
export function readHtml(html: string, losses: Losses, url?: string): string {
  const page = parseDocument(html.replace(/\r\n?/g, "\n"), { recognizeCDATA: true });
  const context = { losses, url, stylesOf: readStyles(page, losses), added: { cells: 0 } };
  const simplified = mainContentOf(page, losses)
    .map((node) => simplify(node, context))
    .join("");
  const text = toMarkdown(simplified);
  const titles = outermost(page, ({ name }) => name === "title" || name === "svg");
  const title = textOf(titles.find(({ name }) => name === "title"))
    .replace(/\s+/g, " ")
    .trim();
  return title && text.trim() && !namesItself(simplified, title)
    ? `${toMarkdown(tag("h1", escapeXml(title)))}\n\n${text}`
    : text;
}

/** A page's only top heading is its name. The first of several may be just a chapter, such as "Abstract". */
function namesItself(simplified: string, title: string): boolean {
  const [, first, second] = simplified.split("<h1>", 3);
  if (first === undefined || second === undefined) return first !== undefined;
  const heading = textOf(parseDocument(`<h1>${first}`).children[0])
    .replace(/\s+/g, " ")
    .trim();
  return title.includes(heading) || heading.includes(title);
}
