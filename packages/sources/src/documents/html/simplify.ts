// Rewrites a page as the small set of HTML that `toMarkdown` converts without loss. For example,
// `10<span style="vertical-align: super">6</span>` becomes `10<samp>^</samp>6`, where `samp` holds literal Markdown.
import { type AnyNode, type Element, isTag, isText } from "domhandler";
import { listNumber } from "../list-numbers.js";
import type { Losses } from "../losses.js";
import { childElements, escapeXml, hasClass, outermost, tag, textOf } from "../tree.js";
import { simplifyCode, simplifyNumberedCode } from "./code.js";
import { isNavigation } from "./content.js";
import { boxOf, fieldValueOf } from "./controls.js";
import { formulaOf, isRenderedFormula } from "./formulae.js";
import { describeIcons, describePicture } from "./pictures.js";
import { scriptMarkOf, writeScript } from "./scripts.js";
import type { Style, StylesOf } from "./styles.js";
import { cellsOf, rowsOf, simplifyTable } from "./tables.js";

interface HtmlSimplifying {
  losses: Losses;
  url?: string;
  stylesOf: StylesOf;
  added: { cells: number };
  /** An element above is struck out. Markdown cannot strike across blocks, so each text is struck by itself. */
  isStruck?: boolean;
  /** An element above shows the line breaks of its text. */
  keepsLines?: boolean;
}

const DROPPED = /^(?:script|style|noscript|template|title|meta|link|rp)$/;
const KEPT = /^(?:p|h[1-6]|blockquote|ul|em|i|strong|b)$/;
const BLOCK =
  /^(?:div|section|article|main|aside|header|footer|figure|figcaption|details|summary|dl|dt|dd|address|center|form|fieldset|legend|hgroup|menu|tr|td|th|textarea)$/;

/** A browser shows a template that is the shadow tree of its parent. */
const isDropped = ({ name, attribs }: Element) => DROPPED.test(name) && attribs.shadowrootmode === undefined;
const literal = (markdown: string) => tag("samp", escapeXml(markdown));
const struck = (html: string, { isStruck }: HtmlSimplifying) => (isStruck ? tag("del", html) : html);
const simplifyChildren = (element: Element, context: HtmlSimplifying) =>
  element.children.map((node) => simplify(node, context)).join("");

export function simplify(node: AnyNode, outer: HtmlSimplifying): string {
  if (isText(node)) {
    // Turndown's time grows with the square of a run of spaces that HTML does not collapse.
    const lines = (outer.keepsLines ? node.data.split("\n") : [node.data]).map((line) =>
      escapeXml(line.replace(/\s{40,}/g, " ")),
    );
    return lines.map((text) => (text.trim() === "" ? text : struck(text, outer))).join("<br>");
  }
  if (!isTag(node)) return "";
  const styles = outer.stylesOf(node);
  const context =
    styles.size === 0
      ? outer
      : {
          ...outer,
          isStruck: outer.isStruck || styles.has("struck"),
          keepsLines: outer.keepsLines || styles.has("lines"),
        };
  const formula = formulaOf(node);
  if (formula !== undefined) return formula && struck(literal(formula), context);
  if (isDropped(node) || isNavigation(node)) return "";
  const box = boxOf(node);
  if (box) return simplifyBox(node, box, context);
  if (dropIfHidden(node, context)) return "";
  if (isRenderedFormula(node)) context.losses.count("drawn equation");
  const words = fieldValueOf(node) ?? describePicture(node, context.losses);
  if (words !== undefined) return words && ` ${struck(escapeXml(words), context)} `;
  const references = noteReferences(node);
  if (references) return escapeXml(references);
  const mark = scriptMarkOf(styles);
  return mark ? simplifyScript(node, mark, context) : simplifyStructure(node, styles, context);
}

/** Returns whether the page hides an element, and counts it as left out if so. The reader can open a tab. */
function dropIfHidden(element: Element, { stylesOf, losses }: HtmlSimplifying): boolean {
  const isHidden = stylesOf(element).has("hidden") && element.attribs.role !== "tabpanel";
  if (isHidden && textOf(element).trim() !== "") losses.count("hidden passage");
  return isHidden;
}

function simplifyStructure(element: Element, styles: Set<Style>, context: HtmlSimplifying): string {
  const { name, attribs } = element;
  if (name === "table") return simplifyAnyTable(element, context);
  if (isCodeBlock(element, styles))
    return (
      (context.isStruck ? tag("p", "(This code is struck out.)") : "") +
      simplifyCode(element, context.stylesOf)
    );
  if (name === "br" || name === "hr") return `<${name}>`;
  if (name === "ol") return simplifyOrderedList(element, context);
  if (name === "li") return simplifyItem(element, undefined, context);
  if (
    /^(?:code|kbd|tt|samp)$/.test(name) &&
    outermost(element, (one) => one.name === "pre" || context.stylesOf(one).size > 0).length === 0
  ) {
    return struck(tag("code", escapeXml(textOf(element))), context);
  }
  const content = simplifyChildren(element, context);
  if (name === "a" && attribs.href && content.trim() !== "") {
    return tag("a", content, {
      href: context.url ? URL.parse(attribs.href, context.url)?.href : attribs.href,
    });
  }
  // A button's label would otherwise run into the word or the token beside it.
  if (name === "button") return ` ${content} `;
  if (name === "rt") return `(${content})`;
  if (name === "q") return `“${content}”`;
  // An icon from a font has no text but its label.
  if (content === "" && attribs["aria-label"] && /^(?:i|span)$/.test(name))
    return escapeXml(attribs["aria-label"]);
  if (KEPT.test(name)) return tag(name, content);
  return BLOCK.test(name) ? tag("div", content) : content;
}

function isCodeBlock(element: Element, styles: Set<Style>): boolean {
  // highlight.js and Rouge can put their table of numbered lines inside the `pre`.
  if (element.name === "pre") return outermost(element, "pre").length === 0;
  if (element.name === "textarea") return textOf(element).trim().includes("\n");
  if (element.name === "code")
    return outermost(element, "pre").length === 0 && outermost(element, "br").length > 0;
  return (
    styles.has("preformatted") &&
    element.name === "div" &&
    outermost(element, ({ name }) => name === "pre" || name === "table").length === 0
  );
}

function simplifyAnyTable(table: Element, context: HtmlSimplifying): string {
  const rows = rowsOf(table).filter((row) => !dropIfHidden(row, context));
  const simplifyCell = (cell: Element) => {
    const isCellStruck = [cell, cell.parent, cell.parent?.parent].some(
      (node) => node && isTag(node) && context.stylesOf(node).has("struck"),
    );
    const content = simplifyChildren(cell, isCellStruck ? { ...context, isStruck: true } : context);
    return textOf(cell).trim() === "" && !/^[^<]*[^<\s]|>[^<]*[^<\s]/.test(content)
      ? escapeXml(describeIcons(cell, context.losses))
      : content;
  };
  const shownCellsOf = (row: Element) => cellsOf(row).filter((cell) => !dropIfHidden(cell, context));
  return (
    simplifyNumberedCode(table, rows.map(cellsOf), context.stylesOf) ??
    simplifyTable(table, rows, { simplifyCell, shownCellsOf, added: context.added })
  );
}

function simplifyBox(element: Element, box: string, context: HtmlSimplifying): string {
  const content = `${literal(box)} ${simplifyChildren(element, context)}`;
  return element.name === "li" ? tag("li", content) : content;
}

/** Raised links within the page lead to notes, and must not be read as a power. Gives their labels, if it is such. */
function noteReferences(element: Element): string | undefined {
  if (element.name !== "sup" && element.name !== "a") return undefined;
  const inner = outermost(element, element.name === "a" ? "sup" : "a");
  const links = element.name === "a" ? [element] : inner;
  const words = (parts: Element[]) =>
    parts
      .map(textOf)
      .join("")
      .replace(/[\s,[\]]/g, "");
  if (inner.length === 0 || words(inner) !== words([element])) return undefined;
  if (!links.every(({ attribs }) => attribs.href?.startsWith("#"))) return undefined;
  return inner.map((one) => `[${textOf(one).replace(/[[\]]/g, "").trim()}]`).join("");
}

function simplifyScript(element: Element, mark: "^" | "_", context: HtmlSimplifying): string {
  const content = simplifyChildren(element, context);
  const text = textOf(element);
  const written = writeScript(element, mark, text);
  if (written === undefined) return content;
  // Turndown would take a sign at the start of the content for the marker of a list, and escape it.
  const isPlain = content === text && /^[\p{L}\p{N} .,=+−-]+$/u.test(text);
  const [open, close] = written === mark + text.trim() ? [mark, ""] : [`${mark}(`, ")"];
  const marked = isPlain ? literal(written) : literal(open) + content.trim() + close;
  return /\s$/.test(text) ? `${marked} ` : marked;
}

function simplifyOrderedList(list: Element, context: HtmlSimplifying): string {
  const { start = "", reversed, type } = list.attribs;
  const step = reversed === undefined ? 1 : -1;
  const integer = (text: string, otherwise: number) =>
    /^-?\d+$/.test(text.trim()) ? Number(text) : otherwise;
  let next = integer(start, step > 0 ? 1 : childElements(list).length);
  const items = list.children.map((node) => {
    if (!isTag(node) || node.name !== "li") return simplify(node, context);
    if (dropIfHidden(node, context)) return "";
    const number = integer(node.attribs.value ?? "", next);
    next = number + step;
    const isStruck = context.isStruck || context.stylesOf(node).has("struck");
    return simplifyItem(node, `${listNumber(number, node.attribs.type ?? type)}.`, { ...context, isStruck });
  });
  return tag("ul", items.join(""));
}

/** Markdown numbers items only with digits, so any other label becomes the start of the item's text. */
function simplifyItem(item: Element, counted: string | undefined, context: HtmlSimplifying): string {
  // The reader of .docx files puts the label that Word shows at the start of the item.
  const [first] = item.children;
  const given = first && isTag(first) && hasClass(first, /^docx-label$/) ? first : undefined;
  const label = given ? textOf(given).trim() : counted;
  const content = item.children
    .slice(given ? 1 : 0)
    .map((node) => simplify(node, context))
    .join("");
  if (label === undefined || /^\d{1,9}[.)]$/.test(label)) return tag("li", content, { value: label });
  return tag(
    "li",
    content.replace(/^(?:\s*<p>)?/, (opening) => `${opening}${escapeXml(label)} `),
  );
}
