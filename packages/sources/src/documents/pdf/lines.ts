// A PDF holds only pieces of text and their places. From those, this module infers raised and lowered text, the
// columns of a table and the indentation of code.
import { fenced } from "../../code-marks.js";
import { isOrdinalEnding, script } from "../math/notation.js";
import type { Font } from "./fonts.js";

/** Text in one font on one baseline. Places are in points, from the page's lower left corner. */
export interface PdfTextPiece {
  text: string;
  font: Font;
  x: number;
  y: number;
  width: number;
  size: number;
  /** It runs from left to right, and is not turned. */
  isLevel: boolean;
  endsLine: boolean;
}

/** A gap of this many times the font's size parts columns, not words. */
const COLUMN_GAP = 1.5;
const POINTS_PER_COLUMN = 4;
const MAX_COLUMN = 300;

const isBlank = (piece: PdfTextPiece) => piece.text.trim() === "";
const gapBetween = (before: PdfTextPiece, after: PdfTextPiece) => after.x - before.x - before.width;

/** PDF.js also ends a line where text is raised far enough, so lines are found again from the baselines. */
function linesOf(pieces: PdfTextPiece[]): PdfTextPiece[][] {
  const lines: PdfTextPiece[][] = [];
  let [isEnded, space] = [false, ""];
  for (const piece of pieces) {
    if (isBlank(piece)) {
      isEnded ||= piece.endsLine;
      space ||= piece.text && " ";
      continue;
    }
    const line = lines.at(-1);
    const last = line?.at(-1);
    const size = Math.max(piece.size, last?.size ?? 0);
    const isBeside = last && Math.abs(piece.y - last.y) < 0.75 * size && gapBetween(last, piece) > -size;
    const isSameLine = last?.isLevel && piece.isLevel ? isBeside : !isEnded;
    const first = line?.[0];
    // A browser prints the number of a line of code after the line.
    if (
      line &&
      first &&
      /^\d+$/.test(piece.text) &&
      Math.abs(piece.y - first.y) < 0.1 &&
      piece.x + piece.width < first.x
    ) {
      line.splice(0, 1, piece, { ...first, text: ` ${first.text}` });
    } else if (line && last && isSameLine) {
      const isApart = space !== "" || (piece.isLevel && gapBetween(last, piece) > 0.2 * size);
      line.push({ ...piece, text: (isApart ? " " : "") + piece.text });
    } else lines.push([piece]);
    [isEnded, space] = [piece.endsLine, ""];
  }
  return lines;
}

function markOf(piece: PdfTextPiece, base: PdfTextPiece | undefined): "^" | "_" | undefined {
  if (!base || !piece.isLevel || piece.size > 0.9 * base.size) return undefined;
  const shift = (piece.y - base.y) / base.size;
  return shift > 0.15 ? "^" : shift < -0.08 ? "_" : undefined;
}

const startsColumn = (piece: PdfTextPiece, before: PdfTextPiece | undefined) =>
  before !== undefined && piece.isLevel && gapBetween(before, piece) > COLUMN_GAP * piece.size;

/** A line with columns keeps its places, so that an empty or a merged cell does not shift the values after it. */
function writeLine(line: PdfTextPiece[], margin: number): string {
  const hasColumns = line.some((piece, at) => startsColumn(piece, line[at - 1]));
  const parts: { text: string; mark?: "^" | "_"; column?: number }[] = [];
  let base: PdfTextPiece | undefined;
  line.forEach((piece, at) => {
    const isColumn = hasColumns && (at === 0 || startsColumn(piece, line[at - 1]));
    const mark = isColumn ? undefined : markOf(piece, base);
    const last = parts.at(-1);
    if (!mark) base = piece;
    if (mark && last?.mark === mark) last.text += piece.text;
    else
      parts.push({
        text: piece.text,
        mark,
        column: isColumn ? Math.min((piece.x - margin) / POINTS_PER_COLUMN, MAX_COLUMN) : undefined,
      });
  });
  let written = "";
  parts.forEach(({ text, mark, column }, at) => {
    if (column !== undefined)
      written += " ".repeat(Math.max(Math.round(column) - written.length, at > 0 ? 2 : 0)) + text.trimStart();
    else if (!mark || isOrdinalEnding(parts[at - 1]?.text ?? "", text)) written += text;
    else written += script(mark, text, parts[at + 1]?.text);
  });
  return written.replaceAll("~~ ~~", " ");
}

function writeCode(lines: PdfTextPiece[][]): string {
  const margin = leftmost(lines.flat());
  const written = lines.map((line) =>
    line.reduce((before, { text, x, width }) => {
      const column = Math.min(Math.round(((x - margin) * text.trim().length) / width) || 0, MAX_COLUMN);
      return (
        before.padEnd(text.startsWith(" ") ? Math.max(column, before.length + 1) : before ? 0 : column) +
        text.trim()
      );
    }, ""),
  );
  return `\n${fenced(written.join("\n"))}\n`;
}

const leftmost = (pieces: PdfTextPiece[]) =>
  pieces.reduce((least, { x }) => Math.min(least, x), Number.POSITIVE_INFINITY);

export function writePage(pieces: PdfTextPiece[]): string {
  const lines = linesOf(pieces);
  const margin = leftmost(lines.flat());
  const blocks: { isCode: boolean; lines: PdfTextPiece[][] }[] = [];
  for (const line of lines) {
    const isCode = line.every(({ font, isLevel }) => font.isCode && isLevel);
    const block = blocks.at(-1);
    if (block?.isCode === isCode) block.lines.push(line);
    else blocks.push({ isCode, lines: [line] });
  }
  const write = ({ isCode, lines }: (typeof blocks)[number]) =>
    isCode && lines.length > 1 ? writeCode(lines) : lines.map((line) => writeLine(line, margin)).join("\n");
  return blocks.map(write).join("\n");
}
