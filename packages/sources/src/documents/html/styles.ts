import { type Document, type Element, isTag } from "domhandler";
import { classesOf, outermost, textOf } from "../tree.js";

/** The styles that change what text means. */
export type Style = "struck" | "raised" | "lowered" | "hidden" | "preformatted" | "lines";

const DECLARATIONS: [Style, RegExp][] = [
  ["struck", /^text-decoration(?:-line)?:.*line-through/],
  ["raised", /^vertical-align:super/],
  ["lowered", /^vertical-align:sub/],
  ["hidden", /^(?:display:none|visibility:hidden)/],
  ["preformatted", /^white-space:pre(?:$|!)/],
  ["lines", /^white-space:(?:pre-wrap|pre-line|break-spaces)/],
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
const LINES_CLASS = /^whitespace-pre-(?:wrap|line)$/;
/** A rule for what lies within a class or id, as in `li.done label` or `.old > td`. */
const NESTED_SELECTOR = /^(\w*[.#][\w-]+)(?: ?> ?| )([\w.#-]+)$/;

const selectorsOf = (element: Element): string[] => {
  const { name, attribs } = element;
  const marks = [...(attribs.id ? [`#${attribs.id}`] : []), ...classesOf(element).map((one) => `.${one}`)];
  return marks.flatMap((mark) => [mark, name + mark]);
};

function declaredStyles(css: string): Style[] {
  const declarations = css.toLowerCase().replace(/\s+/g, "").split(";");
  return DECLARATIONS.filter(([, pattern]) => declarations.some((one) => pattern.test(one))).map(
    ([style]) => style,
  );
}

/**
 * Returns a function that gives an element's styles. Of the page's style sheets, it follows the rules for one class
 * or id, and for a tag with a class, which is how Google Docs and Word export their formatting. Text is
 * also struck by a rule for what lies within a class or id, which is how lists mark what is done.
 */
export function readStyles(page: Document): (element: Element) => Set<Style> {
  const bySelector = new Map<string, Set<Style>>();
  const struckWithin = new Map<string, Set<string>>();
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
      const [, outer, inner] = NESTED_SELECTOR.exec(selector) ?? [];
      if (outer && inner && styles.includes("struck"))
        struckWithin.set(inner, (struckWithin.get(inner) ?? new Set<string>()).add(outer));
      bySelector.set(selector, new Set([...(bySelector.get(selector) ?? []), ...styles]));
    }
  }
  return (element) => {
    const { name, attribs } = element;
    const classes = classesOf(element);
    const selectors = selectorsOf(element);
    const styles = new Set(selectors.flatMap((selector) => [...(bySelector.get(selector) ?? [])]));
    for (const style of attribs.style ? declaredStyles(attribs.style) : []) styles.add(style);
    const ofTag = TAGS.get(name);
    if (ofTag) styles.add(ofTag);
    if (classes.some((one) => STRUCK_CLASS.test(one))) styles.add("struck");
    if (classes.some((one) => LINES_CLASS.test(one))) styles.add("lines");
    const outers = [name, ...selectors].flatMap((selector) => struckWithin.get(selector) ?? []);
    if (outers.some((one) => isWithin(element, one))) styles.add("struck");
    if (attribs.hidden !== undefined && attribs.hidden !== "until-found") styles.add("hidden");
    return styles;
  };
}

function isWithin({ parent }: Element, selectors: Set<string>): boolean {
  if (!parent || !isTag(parent)) return false;
  return selectorsOf(parent).some((one) => selectors.has(one)) || isWithin(parent, selectors);
}
