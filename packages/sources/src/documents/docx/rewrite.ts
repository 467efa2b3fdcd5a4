// Mammoth passes over much of what Word can show, and has no hook for it. So each part of the file is first rewritten
// into markup that mammoth reads: an equation becomes a run of text, a tracked deletion a struck run, and so on.
import { type AnyNode, type Element, isTag } from "domhandler";
import { isCodeFont } from "../code.js";
import type { Losses } from "../losses.js";
import { readOmml } from "../math/omml.js";
import { child, childElements, escapeXml, outermost, tag, textOf } from "../tree.js";
import { describeDrawing } from "./drawings.js";
import type { NextLabel } from "./numbering.js";
import { isOn, valueAt } from "./package.js";
import { inherited, type StyleChain } from "./styles.js";

export interface WordRewriting {
  losses: Losses;
  styleChain: StyleChain;
  nextLabel: NextLabel;
  diagrams: Map<string, Element>;
  /** The part's content moves to the body, where the ids of its links mean something else. */
  isMoved?: boolean;
  isDeleted?: boolean;
  /** The styles of the paragraph that is being rewritten, and the text boxes that will follow it. */
  paragraph?: { styles: Element[]; boxes: string[] };
}

/** Tells mammoth what to make of the styles that the rewriting sets. */
export const STYLE_MAP = [
  "p.RewrittenCode => pre:separator('\\n')",
  "r.RewrittenLabel => span.docx-label",
  "r[style-name='Verbatim Char'] => code",
  "r[style-name='HTML Code'] => code",
  "p[style-name='Title'] => h1:fresh",
  "comment-reference => sup",
];

const CODE_STYLE = /^(?:source ?code|code(?: ?block)?|html preformatted|preformatted text|macro text)$/i;
const SYMBOL_FONT = /^(?:symbol|wingdings(?: [23])?|webdings)$/i;

const property = (name: string, value?: string) => tag(name, "", { "w:val": value });
const plainText = (text: string) => tag("w:t", escapeXml(text));
export const plainRun = (text: string, properties = ""): string =>
  tag("w:r", tag("w:rPr", properties) + plainText(text));

export const rewriteChildren = (parent: Element | undefined, context: WordRewriting): string =>
  parent?.children.map((node) => rewrite(node, context)).join("") ?? "";

export function rewrite(node: AnyNode, context: WordRewriting): string {
  if (!isTag(node)) return escapeXml(textOf(node));
  const { name, attribs } = node;
  switch (name) {
    case "w:p":
      return rewriteParagraph(node, context);
    case "w:r":
      return rewriteRun(node, context);
    case "w:tr":
      return rewriteRow(node, context);
    case "w:ins":
      if (node.children.length > 0)
        context.losses.name("the marks on tracked insertions, which read as accepted");
      return rewriteChildren(node, context);
    case "w:del":
      return rewriteChildren(node, { ...context, isDeleted: true });
    case "w:fldSimple":
    case "w:dir":
    case "w:bdo":
    case "m:oMathPara":
      return rewriteChildren(node, context);
    case "w:hyperlink":
      return context.isMoved
        ? rewriteChildren(node, context)
        : tag(name, rewriteChildren(node, context), attribs);
    case "m:oMath":
      return plainRun(
        readOmml(node) + (node.next && isTag(node.next) && node.next.name === name ? "; " : ""),
        context.isDeleted ? property("w:strike") : "",
      );
    case "mc:AlternateContent":
      return rewriteChildren(child(node, "mc:Choice") ?? child(node, "mc:Fallback"), context);
    case "w:drawing":
    case "w:pict":
    case "w:object":
      return rewriteDrawing(node, context);
    case "w:ruby":
      return plainText(`${textOf(child(node, "w:rubyBase"))}(${textOf(child(node, "w:rt"))})`);
    case "w:cr":
      return tag("w:br", "");
    case "w:ptab":
      return tag("w:tab", "");
    case "w:noBreakHyphen":
      return plainText("-");
    case "w:fldChar":
      return (
        tag(name, rewriteChildren(node, context), attribs) + chosenEntry(child(node, "w:ffData", "w:ddList"))
      );
    case "w:comment":
      // Mammoth labels a comment with its author's initials and a number. Without initials it would look like a footnote.
      return tag(name, rewriteChildren(node, context), {
        ...attribs,
        "w:initials": attribs["w:initials"] || "C",
      });
    case "w:altChunk":
      context.losses.count("embedded document");
      return "";
    // A bookmark between rows or cells makes mammoth give up on merged cells.
    case "w:bookmarkStart":
    case "w:softHyphen":
    case "w:delInstrText":
    case "m:oMathParaPr":
      return "";
    default:
      return tag(name, rewriteChildren(node, context), attribs);
  }
}

function chosenEntry(dropDown: Element | undefined): string {
  const entry = outermost(dropDown, "w:listEntry")[Number(valueAt(dropDown, "w:result") ?? 0)];
  return entry ? plainText(valueAt(entry) ?? "") : "";
}

function rewriteDrawing(drawing: Element, context: WordRewriting): string {
  for (const box of outermost(drawing, "w:txbxContent"))
    context.paragraph?.boxes.push(rewriteChildren(box, context));
  const description = describeDrawing(drawing, context.diagrams, context.losses);
  return description && plainText(` ${description} `);
}

const runStyles = (run: Element, paragraphStyles: Element[], { styleChain }: WordRewriting) => [
  run,
  ...styleChain(valueAt(run, "w:rPr", "w:rStyle")),
  ...paragraphStyles,
];
const fontOf = (holders: Element[]) => inherited(holders, "w:rPr", "w:rFonts")?.attribs["w:ascii"] ?? "";

function rewriteParagraph(paragraph: Element, context: WordRewriting): string {
  const styles = context.styleChain(valueAt(paragraph, "w:pPr", "w:pStyle"));
  const numbering = (name: string) => valueAt(inherited([paragraph, ...styles], "w:pPr", "w:numPr", name));
  const label = context.nextLabel(numbering("w:numId"), Number(numbering("w:ilvl") ?? 0));
  const boxes: string[] = [];
  const inner = { ...context, paragraph: { styles, boxes } };
  const content = childElements(paragraph)
    .filter(({ name }) => name !== "w:pPr")
    .map((one) => rewrite(one, inner))
    .join("");
  // The paragraph mark's own properties are dropped: mammoth would join a deleted paragraph to the next one.
  const kept = childElements(child(paragraph, "w:pPr")).filter(
    ({ name }) => name === "w:pStyle" || name === "w:numPr",
  );
  const isCode = numbering("w:numId") === undefined && isCodeParagraph(paragraph, styles, context);
  const properties = isCode
    ? property("w:pStyle", "RewrittenCode")
    : kept.map((one) => rewrite(one, context)).join("");
  const labelRun = label ? plainRun(`${label} `, property("w:rStyle", "RewrittenLabel")) : "";
  return tag("w:p", tag("w:pPr", properties) + labelRun + content) + boxes.join("");
}

function isCodeParagraph(paragraph: Element, styles: Element[], context: WordRewriting): boolean {
  const names = styles.map((style) => valueAt(style, "w:name") ?? "");
  if (names.some((name) => CODE_STYLE.test(name))) return true;
  // A document that is typed in Courier throughout has the font in its base style, and is not code.
  const ownStyles = styles.filter((_, at) => names[at] !== "Normal");
  const runs = outermost(paragraph, "w:r").filter((run) => child(run, "w:t"));
  const isMonospaced =
    runs.length > 0 && runs.every((run) => isCodeFont(fontOf(runStyles(run, ownStyles, context))));
  return isMonospaced && !names.some((name) => /^heading/i.test(name));
}

function rewriteRun(run: Element, context: WordRewriting): string {
  const holders = runStyles(run, context.paragraph?.styles ?? [], context);
  const setting = (name: string) => inherited(holders, "w:rPr", name);
  if (isOn(setting("w:vanish")) && textOf(run).trim() !== "") {
    context.losses.count("hidden passage");
    return "";
  }
  const isStruck = context.isDeleted || isOn(setting("w:strike")) || isOn(setting("w:dstrike"));
  // Text can also be raised or lowered by hand, in half points. A smaller shift only aligns it.
  const shift = Number(valueAt(setting("w:position")) ?? 0);
  const alignment =
    valueAt(setting("w:vertAlign")) ?? (shift >= 6 ? "superscript" : shift <= -6 ? "subscript" : undefined);
  const own = childElements(child(run, "w:rPr")).filter(({ name }) => /^w:(?:rStyle|b|i)$/.test(name));
  const properties =
    own.map((one) => rewrite(one, context)).join("") +
    (isStruck ? property("w:strike") : "") +
    (alignment && child(run, "w:t") ? property("w:vertAlign", alignment) : "");
  const font = fontOf(holders);
  const content = childElements(run).map((one) => {
    if (one.name === "w:rPr") return "";
    if (one.name !== "w:t" && one.name !== "w:delText") return rewrite(one, context);
    return SYMBOL_FONT.test(font)
      ? [...textOf(one)].map((letter) => symbol(letter, font)).join("")
      : plainText(textOf(one));
  });
  return tag("w:r", tag("w:rPr", properties) + content.join(""));
}

/** In a font such as Wingdings, "þ" shows a ticked box. Mammoth knows these fonts, but only in `w:sym`. */
function symbol(letter: string, font: string): string {
  const code = letter.charCodeAt(0);
  const isInFont = (code > 0x20 && code <= 0xff) || (code > 0xf020 && code <= 0xf0ff);
  return isInFont
    ? tag("w:sym", "", { "w:font": font, "w:char": (code & 0xff).toString(16) })
    : plainText(letter);
}

function rewriteRow(row: Element, context: WordRewriting): string {
  const table = row.parent && isTag(row.parent) ? row.parent : undefined;
  const isHeader = isOn(child(row, "w:trPr", "w:tblHeader")) || (isFirstRow(row) && hasHeaderRow(table));
  const skipped = valueAt(row, "w:trPr", "w:gridBefore");
  const filler = Number(skipped) > 0 ? tag("w:tc", tag("w:tcPr", property("w:gridSpan", skipped))) : "";
  const inner = child(row, "w:trPr", "w:del") ? { ...context, isDeleted: true } : context;
  const cells = childElements(row).filter(({ name }) => name !== "w:trPr" && name !== "w:tblPrEx");
  return tag(
    "w:tr",
    tag("w:trPr", isHeader ? property("w:tblHeader") : "") +
      filler +
      cells.map((cell) => rewrite(cell, inner)).join(""),
  );
}

function isFirstRow(row: Element): boolean {
  for (let node = row.prev; node; node = node.prev) if (isTag(node) && node.name === "w:tr") return false;
  return true;
}

/** Word's "Header Row" option. A table of one row has it too, by default, but has nothing to head. */
function hasHeaderRow(table: Element | undefined): boolean {
  const look = child(table, "w:tblPr", "w:tblLook")?.attribs ?? {};
  const isSet = look["w:firstRow"]
    ? /^(?:1|true|on)$/.test(look["w:firstRow"])
    : (Number.parseInt(look["w:val"] ?? "0", 16) & 0x20) !== 0;
  return isSet && outermost(table, "w:tr").length > 1;
}
