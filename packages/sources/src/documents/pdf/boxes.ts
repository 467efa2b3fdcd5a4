import type { Square } from "./drawing.js";
import type { PdfTextPiece } from "./lines.js";

const CELL_POINTS = 20;

/** Whether a small square is drawn just before some text. That is how a browser prints a checkbox. */
export function hasBoxBeforeText(squares: Square[], pieces: PdfTextPiece[]): boolean {
  const cellOf = (x: number, y: number) => `${Math.floor(x / CELL_POINTS)} ${Math.floor(y / CELL_POINTS)}`;
  const starts = new Set(
    pieces.filter(({ text }) => text.trim() !== "").map(({ x, y, size }) => cellOf(x, y + size / 3)),
  );
  return squares.some(({ right, y }) =>
    [0, CELL_POINTS].some((across) => [-4, 4].some((up) => starts.has(cellOf(right + across, y + up)))),
  );
}
