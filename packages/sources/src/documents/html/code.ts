import { type AnyNode, type Element, isTag, isText } from "domhandler";
import { childElements, classesOf, escapeXml, hasClass, outermost, tag, textOf } from "../tree.js";
import { scriptMarkOf, writeScript } from "./scripts.js";
import type { StylesOf } from "./styles.js";

/** Where Pygments, Rouge, Chroma, Hexo, GitHub, highlight.js, Prism and CodeMirror put their line numbers. */
const GUTTER_CLASS =
  /^(?:linenos?|linenodiv|(?:rouge-)?gutter|gl|lnt?|blob-num|js-line-number|hljs-ln-numbers|hljs-ln-n|line-numbers-rows|line-?number|line-num|(?:cm|CodeMirror)-gutters?)$/;
const CODE_CLASS = /^(?:code|rouge-code|blob-code|blob-code-inner|hljs-ln-code|js-file-line|line-content)$/;
const LANGUAGE_CLASS = /^(?:language|lang|highlight-source|highlight)-([\w+#-]+)$/;

const isNumbers = (element: Element) => /^[\d\s]*$/.test(textOf(element));
const isGutter = (element: Element) => hasClass(element, GUTTER_CLASS) && isNumbers(element);

const isLineSpan = (node: AnyNode | null) =>
  node !== null && isTag(node) && hasClass(node, /^(?:line|code-line|token-line)$/);

/** The text as it is laid out: highlighters end a line with a newline, a `br` or a block. */
function codeText(nodes: AnyNode[], stylesOf: StylesOf): string {
  const pieces: string[] = [];
  const endLine = () => pieces.length > 0 && !pieces.at(-1)?.endsWith("\n") && pieces.push("\n");
  const visit = (node: AnyNode): void => {
    if (isText(node) && node.data !== "") pieces.push(node.data);
    if (!isTag(node) || /^(?:button|script|style)$/.test(node.name) || isGutter(node)) return;
    const isLine = /^(?:div|p|tr|li)$/.test(node.name);
    // Some highlighters make a block of each line by a style sheet, and write no newline between them.
    if (isLineSpan(node) && isLineSpan(node.prev)) endLine();
    const styles = stylesOf(node);
    const mark = scriptMarkOf(styles);
    if (isLine) endLine();
    const count = pieces.length;
    if (styles.has("struck")) pieces.push("~~");
    if (node.name === "br") pieces.push("\n");
    if (mark) pieces.push(scriptText(node, mark, stylesOf));
    else node.children.forEach(visit);
    if (styles.has("struck")) pieces.push("~~");
    if (isLine && pieces.length === count) pieces.push("\n");
    if (isLine) endLine();
  };
  nodes.forEach(visit);
  return pieces.join("").replaceAll("\u00A0", " ");
}

function scriptText(element: Element, mark: "^" | "_", stylesOf: StylesOf): string {
  const text = codeText(element.children, stylesOf);
  const written = writeScript(element, mark, text);
  return written === undefined ? text : written + text.slice(text.trimEnd().length);
}

function languageOf(element: Element): string | undefined {
  const candidates: AnyNode[] = [...childElements(element).slice(0, 2), element];
  for (let above = element.parent; above && candidates.length < 6; above = above.parent)
    candidates.push(above);
  const names = candidates.filter(isTag).flatMap(classesOf);
  return names.map((name) => LANGUAGE_CLASS.exec(name)?.[1]).find(Boolean);
}

const codeBlock = (element: Element, code: string) =>
  tag("pre", tag("code", escapeXml(code.replace(/^\n+/, "").trimEnd())), { lang: languageOf(element) });

export const simplifyCode = (pre: Element, stylesOf: StylesOf): string =>
  codeBlock(pre, codeText(pre.children, stylesOf));

/** A code block for a table that only sets line numbers beside code, and undefined for any other table. */
export function simplifyNumberedCode(
  table: Element,
  rows: Element[][],
  stylesOf: StylesOf,
): string | undefined {
  const lines: string[] = [];
  for (const cells of rows) {
    const [code, ...gutters] = cells.toReversed();
    if (!code || gutters.length === 0 || !gutters.every(isNumbers)) return undefined;
    const blocks = outermost(code, "pre");
    const isMarked = hasClass(code, CODE_CLASS) && gutters.some(isGutter);
    const isBlock = blocks.length === 1 && textOf(code).trim() === textOf(blocks[0]).trim();
    // One unmarked number beside a block may be data, such as a status and its response.
    const isCounting =
      rows.length === 1 && gutters.some((one) => /^1\s+2\b/.test(codeText([one], stylesOf).trim()));
    if (
      !isMarked &&
      !(isBlock && (isCounting || gutters.some((one) => isGutter(one) || outermost(one, "pre").length > 0)))
    )
      return undefined;
    // GitHub draws the signs of a diff with CSS.
    const sign = hasClass(code, /^blob-code-deletion$/)
      ? "-"
      : hasClass(code, /^blob-code-addition$/)
        ? "+"
        : "";
    lines.push(sign + codeText(isBlock ? blocks : code.children, stylesOf).replace(/\n$/, ""));
  }
  return lines.length > 0 ? codeBlock(table, lines.join("\n")) : undefined;
}
