// Only what a page itself marks as navigation is dropped. Extractors that score the text, as a browser's reader view
// does, also drop footnotes, warnings in an `aside`, task lists and comments in code, and do not say so.
import { type AnyNode, type Document, type Element, isTag } from "domhandler";
import type { Losses } from "../losses.js";
import { classesOf, hasClass, outermost, textOf } from "../tree.js";

const MENU_ROLE = /^(?:navigation|search|menu|menubar)$/;
const MARGIN_ROLE = /^(?:banner|contentinfo)$/;
const MENU_NAME =
  /(?:^|[-_])(?:nav|navbar|navigation|menu|sidebar|breadcrumbs?|footer|header|share|social|related(?:[-_](?:posts|articles|stories))|related$)(?:$|[-_])/i;
/** What the footer of a whole site says, as against that of a document. */
const LEGAL_NOTICE = /©|\b(?:copyright|all rights reserved|imprint|impressum|privacy|powered by)\b/i;
const MOST_NOTICE_CHARACTERS = 300;
const PERMALINK_CLASS = /^(?:headerlink|hash-link|header-anchor|footnote-back|footnote-backref)$/;

const isMain = ({ name, attribs }: Element) => name === "main" || attribs.role === "main";
const isNotes = (element: Element) =>
  /^doc-(?:endnotes|footnote)$/.test(element.attribs.role ?? "") || hasClass(element, /^footnotes?$/);

/** The main content of a page and its footnotes, or the whole page if it marks none. */
export function mainContentOf(page: Document, losses: Losses): AnyNode[] {
  const isContent = (element: Element) => isMain(element) || isNotes(element);
  const parts = outermost(page, isContent);
  if (!parts.some((part) => isMain(part) && textOf(part).trim() !== "")) return page.children;
  const isUnread = (node: AnyNode): boolean =>
    isTag(node)
      ? !isContent(node) && !isNavigation(node) && !isScriptOrControl(node) && node.children.some(isUnread)
      : textOf(node).trim() !== "";
  if (page.children.some(isUnread)) losses.name("text outside the page's main content");
  return parts;
}

/** What is not shown, or only works the page, such as a link that skips to the content. */
const isScriptOrControl = ({ name, attribs }: Element) =>
  /^(?:title|script|style|noscript|template|button)$/.test(name) ||
  (name === "a" && attribs.href?.startsWith("#") === true);

export function isNavigation(element: Element): boolean {
  const { name, attribs } = element;
  // Themes also give the role of a banner to an article's own heading, and to notices.
  if (attribs.role === "banner" && isWithinContent(element)) return false;
  if (name === "nav" || MENU_ROLE.test(attribs.role ?? "")) return true;
  if (name === "a")
    return (
      hasClass(element, PERMALINK_CLASS) ||
      (/^#/.test(attribs.href ?? "") && /^[#¶§]$/.test(textOf(element).trim()))
    );
  if ((name === "footer" || attribs.role === "contentinfo") && isLegalNotice(element)) return true;
  // A banner or a footer often carries a document's status, so it is a menu only if it looks like one.
  if (MARGIN_ROLE.test(attribs.role ?? "")) return isMostlyLinks(element);
  if (name === "footer" && (isNotes(element) || outermost(element, isNotes).length > 0)) return false;
  if (!/^(?:div|ul|aside|header|footer)$/.test(name)) return false;
  const isNamedMenu = [name, attribs.id ?? "", ...classesOf(element)].some((one) => MENU_NAME.test(one));
  return isNamedMenu && isMostlyLinks(element);
}

function isLegalNotice(footer: Element): boolean {
  const text = textOf(footer).replace(/\s+/g, " ");
  return (
    !isWithinContent(footer) &&
    !isNotes(footer) &&
    text.length <= MOST_NOTICE_CHARACTERS &&
    LEGAL_NOTICE.test(text)
  );
}

function isWithinContent({ parent }: Element): boolean {
  return (
    parent !== null &&
    isTag(parent) &&
    (isMain(parent) || parent.name === "article" || isWithinContent(parent))
  );
}

function isMostlyLinks(element: Element): boolean {
  if (outermost(element, ({ name }) => /^(?:h1|h2|p|pre|table)$/.test(name)).length > 0) return false;
  const size = (part: Element) => textOf(part).replace(/\s+/g, "").length;
  return outermost(element, "a").reduce((sum, link) => sum + size(link), 0) > 0.7 * size(element);
}
