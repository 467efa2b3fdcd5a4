import type { Document, Element } from "domhandler";
import { classesOf, outermost, textOf } from "../tree.js";

/** The styles that change what text means. */
export type Style = "struck" | "raised" | "lowered" | "hidden" | "preformatted";

const DECLARATIONS: [Style, RegExp][] = [
  ["struck", /^text-decoration(?:-line)?:.*line-through/],
  ["raised", /^vertical-align:super/],
  ["lowered", /^vertical-align:sub/],
  ["hidden", /^display:none/],
  ["preformatted", /^white-space:pre(?:$|!)/],
];
const TAGS = new Map<string, Style>([
  ["del", "struck"],
  ["s", "struck"],
  ["strike", "struck"],
  ["sup", "raised"],
  ["sub", "lowered"],
]);
/** The classes of Tailwind, Bootstrap and others, whose style sheets are in other files. */
const STRUCK_CLASS = /^(?:(?:text-decoration-)?line-through|strike|strike-?through)$/;

function declaredStyles(css: string): Style[] {
  const declarations = css.toLowerCase().replace(/\s+/g, "").split(";");
  return DECLARATIONS.filter(([, pattern]) => declarations.some((one) => pattern.test(one))).map(
    ([style]) => style,
  );
}

/**
 * Returns a function that gives an element's styles. Of the page's style sheets, it follows the rules for one class
 * or id, and for a tag with a class, which is how Google Docs and Word export their formatting.
 */
export function readStyles(page: Document): (element: Element) => Set<Style> {
  const bySelector = new Map<string, Set<Style>>();
  const sheet = outermost(page, "style")
    .map(textOf)
    .join("\n")
    .replace(/\/\*.*?(?:\*\/|$)|<!--/gs, "");
  for (const rule of sheet.split("}")) {
    const [body = "", selectors = ""] = rule.split("{").reverse();
    // A sheet often hides what a script or a media query shows again, such as tabs.
    const styles = declaredStyles(body).filter((style) => style !== "hidden");
    if (styles.length === 0) continue;
    for (const selector of selectors.split(/[,;]/).map((one) => one.trim())) {
      bySelector.set(selector, new Set([...(bySelector.get(selector) ?? []), ...styles]));
    }
  }
  return (element) => {
    const { name, attribs } = element;
    const classes = classesOf(element);
    const selectors = [`#${attribs.id}`, ...classes.flatMap((one) => [`.${one}`, `${name}.${one}`])];
    const styles = new Set(selectors.flatMap((selector) => [...(bySelector.get(selector) ?? [])]));
    for (const style of attribs.style ? declaredStyles(attribs.style) : []) styles.add(style);
    const ofTag = TAGS.get(name);
    if (ofTag) styles.add(ofTag);
    if (classes.some((one) => STRUCK_CLASS.test(one))) styles.add("struck");
    if (attribs.hidden !== undefined && attribs.hidden !== "until-found") styles.add("hidden");
    return styles;
  };
}
