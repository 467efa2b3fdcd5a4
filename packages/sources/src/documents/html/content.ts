// Only what a page itself marks as navigation is dropped. Extractors that score the text, as a browser's reader view
// does, also drop footnotes, warnings in an `aside`, task lists and comments in code, and do not say so.
import type { AnyNode, Document, Element } from "domhandler";
import { classesOf, outermost, textOf } from "../tree.js";

const MENU_ROLE = /^(?:navigation|search|menu|menubar|banner|contentinfo)$/;
const MENU_NAME =
  /(?:^|[-_])(?:nav|navbar|navigation|menu|sidebar|breadcrumbs?|footer|header|share|social|related)(?:$|[-_])/i;
const PERMALINK_CLASS = /^(?:headerlink|hash-link|header-anchor|footnote-back|footnote-backref)$/;

/** The main content of a page and its footnotes, or the whole page if it marks none. */
export function contentOf(page: Document): AnyNode[] {
  const isMain = ({ name, attribs }: Element) => name === "main" || attribs.role === "main";
  const isNotes = (element: Element) =>
    element.attribs.role === "doc-endnotes" || classesOf(element).includes("footnotes");
  const parts = outermost(page, (element) => isMain(element) || isNotes(element));
  return parts.some((part) => isMain(part) && textOf(part).trim() !== "") ? parts : page.children;
}

export function isNavigation(element: Element): boolean {
  const { name, attribs, parent } = element;
  if (name === "nav" || MENU_ROLE.test(attribs.role ?? "")) return true;
  if (name === "a") return classesOf(element).some((one) => PERMALINK_CLASS.test(one));
  if (name === "footer" && parent && "name" in parent && parent.name === "body") return true;
  if (!/^(?:div|ul|aside|header|footer)$/.test(name)) return false;
  const isNamedMenu = [name, attribs.id ?? "", ...classesOf(element)].some((one) => MENU_NAME.test(one));
  return isNamedMenu && isMostlyLinks(element);
}

function isMostlyLinks(element: Element): boolean {
  if (outermost(element, ({ name }) => /^(?:h1|h2|p|pre|table)$/.test(name)).length > 0) return false;
  const size = (part: Element) => textOf(part).replace(/\s+/g, "").length;
  return outermost(element, "a").reduce((sum, link) => sum + size(link), 0) > 0.7 * size(element);
}
