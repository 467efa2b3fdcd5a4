import { formulaEnd } from "./formulae.js";
import { inlineHtmlEnd } from "./html.js";

/**
 * Gives a function that tells where the formula, comment or raw HTML at an offset of one paragraph ends. Nothing
 * inside those is a link. It is also for a renderer's inline rule.
 */
export function literalFinder(text: string): (at: number) => number | undefined {
  let lastCommentEnd: number | undefined;
  return (at) => {
    if (text[at] !== "<") return formulaEnd(text, at);
    if (!text.startsWith("<!--", at)) return inlineHtmlEnd(text, at);
    lastCommentEnd ??= text.lastIndexOf("-->");
    return lastCommentEnd > at + 1 ? text.indexOf("-->", at + 2) + 3 : undefined;
  };
}
