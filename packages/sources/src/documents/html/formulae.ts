import type { Element } from "domhandler";
import { localName, readMathml } from "../math/mathml.js";
import { hasClass, outermost, textOf } from "../tree.js";

/** KaTeX, MathJax and MediaWiki write a formula twice: as MathML, and as a drawing of it. */
const RENDERED_CLASS =
  /^(?:katex|mwe-math-element|MathJax|MathJax_CHTML|MathJax_SVG|MathJax_Preview|MathJax_Display)$/;

const isTexScript = ({ name, attribs }: Element) =>
  name === "script" && /^math\/tex/.test(attribs.type ?? "");

/** Whether an element is the place of a formula that a library has drawn. */
export const isRenderedFormula = (element: Element): boolean =>
  element.name === "mjx-container" || hasClass(element, RENDERED_CLASS);

/** The formula that an element stands for, or undefined if it is not one or holds only a drawing. */
export function formulaOf(element: Element): string | undefined {
  if (localName(element) === "math") return readMathml(element);
  if (isTexScript(element)) return `$${textOf(element).trim()}$`;
  if (!isRenderedFormula(element)) {
    // Pandoc and MkDocs leave TeX in the page for a script to draw.
    const tex = hasClass(element, /^(?:math|arithmatex)$/)
      ? /^\\[([](.*)\\[)\]]$/s.exec(textOf(element).trim())?.[1]
      : undefined;
    return tex && `$${tex.trim()}$`;
  }
  // MathJax 2 keeps the source in a script that follows the preview and the drawing.
  const following = [element.next, element.next?.next];
  if (following.some((node) => node && "attribs" in node && isTexScript(node))) return "";
  const [math] = outermost(element, (one) => localName(one) === "math");
  return math && readMathml(math);
}
