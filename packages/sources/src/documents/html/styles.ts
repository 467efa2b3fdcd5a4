import { compile } from "css-select";
import { type AnyNode, type Document, type Element, isTag } from "domhandler";
import type { Losses } from "../losses.js";
import { classesOf, hasClass, textOf } from "../tree.js";
import { readStyleRules } from "./style-rules.js";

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
/** A selector that is one class or id, with or without a tag. */
const SIMPLE_SELECTOR = /^\w*[.#][\w-]+$/;
/** A selector for what is added around an element's text, or for a state that a page at rest is not in. */
const NOT_THE_TEXT = /::|:(?:before|after|first-l|hover|focus|active|visited|target)/;
const ICON_CLASS = /(?:^|[-_])(?:icons?|badge)(?:$|[-_])/;

export type StylesOf = (element: Element) => Set<Style>;

/** The styles of each selector, under a tag, class or id that all its elements have, or else under "". */
type RuleIndex = Map<string, RulesBySelector>;
type RulesBySelector = Map<string, { matches(element: Element): boolean; styles: Set<Style> }>;

function declaredStyles(css: string): Style[] {
  const declarations = css.toLowerCase().replace(/\s+/g, "").split(";");
  return DECLARATIONS.filter(([, pattern]) => declarations.some((one) => pattern.test(one))).map(
    ([style]) => style,
  );
}

/**
 * Returns a function that gives an element's styles. Any rule of the page's style sheets can strike text. The other
 * styles are often undone by a later rule, so they are taken only from rules for one class or id, which is how Google
 * Docs and Word export their formatting.
 */
export function readStyles(page: Document, losses: Losses): StylesOf {
  const index = indexRules(page, losses);
  return (element) => {
    const { name, attribs } = element;
    const classes = classesOf(element);
    const styles = new Set(attribs.style ? declaredStyles(attribs.style) : []);
    for (const key of ["", name, `#${attribs.id ?? ""}`, ...classes.map((one) => `.${one}`)]) {
      for (const rule of index.get(key)?.values() ?? [])
        if (rule.matches(element)) for (const style of rule.styles) styles.add(style);
    }
    if ((styles.has("raised") || styles.has("lowered")) && isOnlyAligned(element)) {
      styles.delete("raised");
      styles.delete("lowered");
    }
    const ofTag = TAGS.get(name);
    if (ofTag) styles.add(ofTag);
    if (classes.some((one) => STRUCK_CLASS.test(one))) styles.add("struck");
    if (classes.some((one) => LINES_CLASS.test(one))) styles.add("lines");
    if (attribs.hidden !== undefined && attribs.hidden !== "until-found") styles.add("hidden");
    return styles;
  };
}

/** `vertical-align` also lines up icons and badges. A word that touches no text before it is no power or index. */
function isOnlyAligned(element: Element): boolean {
  const { prev } = element;
  const isInline =
    prev !== null && (!isTag(prev) || /^(?:span|a|b|i|em|strong|var|code|font)$/.test(prev.name));
  const touchesText = isInline && /\S/.test(textOf(prev).slice(-1));
  return hasClass(element, ICON_CLASS) || (!touchesText && /^\p{L}{3}/u.test(textOf(element).trim()));
}

function indexRules(page: Document, losses: Losses): RuleIndex {
  const index: RuleIndex = new Map();
  for (const { selectors, declarations, isConditional } of readStyleRules(page)) {
    // A sheet often hides what a script or a media query shows again, such as tabs.
    const declared = declaredStyles(declarations).filter((style) => style !== "hidden");
    for (const selector of selectors) {
      const styles = declared.filter((style) => style === "struck" || SIMPLE_SELECTOR.test(selector));
      if (styles.length === 0 || NOT_THE_TEXT.test(selector)) continue;
      const matches = isConditional ? undefined : matcherOf(selector);
      if (!matches) {
        if (styles.includes("struck")) losses.name("a style rule that may strike text out");
        continue;
      }
      const key = keyOf(selector);
      const rules: RulesBySelector = index.get(key) ?? new Map();
      rules.set(selector, { matches, styles: new Set([...(rules.get(selector)?.styles ?? []), ...styles]) });
      index.set(key, rules);
    }
  }
  return index;
}

/** Gives undefined for a selector that is damaged, or that css-select does not know. */
function matcherOf(selector: string): ((element: Element) => boolean) | undefined {
  try {
    return compile<AnyNode, Element>(selector);
  } catch {
    return undefined;
  }
}

/** The last class, id or tag of a selector. Trying each rule on each element would take quadratic time. */
function keyOf(selector: string): string {
  const last = selector.split(/[ >+~]/).at(-1) ?? "";
  if (!/^[\w.#-]+$/.test(last) || selector.includes("\\")) return "";
  const at = Math.max(last.lastIndexOf("."), last.lastIndexOf("#"));
  return at < 0 ? last.toLowerCase() : last.slice(at);
}
