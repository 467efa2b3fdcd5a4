// The text that PDF.js extracts says nothing of glyphs without Unicode, or of lines that are drawn through words.
// Both are found here, in the page's list of drawing operators.
import { z } from "zod";

type Matrix = [number, number, number, number, number, number];

/** A horizontal line, in the page's points. */
export interface DrawnLine {
  left: number;
  right: number;
  y: number;
}

/** A shape of the size of a checkbox. */
export interface Square {
  right: number;
  y: number;
}

export interface Glyph {
  originalCharCode: number;
  unicode: string;
  width: number;
}

export interface Drawing {
  rules: DrawnLine[];
  squares: Square[];
  /** The glyphs that the page shows, by the font's id and then by their code. */
  glyphs: Map<string, Map<number, Glyph>>;
}

const THICKEST_RULE = 2.5;
const IDENTITY: Matrix = [1, 0, 0, 1, 0, 0];

const numbersOf = (value: unknown): number[] =>
  Array.isArray(value) || value instanceof Float32Array ? Array.from<unknown, number>(value, Number) : [];
const glyphSchema = z.object({
  originalCharCode: z.number(),
  unicode: z.string(),
  width: z.number().catch(500),
});

function multiply([a, b, c, d, e, f]: Matrix, value: unknown): Matrix {
  const [g = 1, h = 0, i = 0, j = 1, k = 0, l = 0] = numbersOf(value);
  return [a * g + c * h, b * g + d * h, a * i + c * j, b * i + d * j, a * k + c * l + e, b * k + d * l + f];
}

function addPath(drawing: Drawing, bounds: unknown, [a, b, c, d, e, f]: Matrix): void {
  const [x0 = 0, y0 = 0, x1 = 0, y1 = 0] = numbersOf(bounds);
  const [xs, ys] = [
    [a * x0 + c * y0 + e, a * x1 + c * y1 + e],
    [b * x0 + d * y0 + f, b * x1 + d * y1 + f],
  ];
  const [left, right, bottom, top] = [Math.min(...xs), Math.max(...xs), Math.min(...ys), Math.max(...ys)];
  const [width, height, y] = [right - left, top - bottom, (top + bottom) / 2];
  if (height <= THICKEST_RULE && width > THICKEST_RULE) drawing.rules.push({ left, right, y });
  if (width >= 7 && width <= 16 && Math.abs(width - height) < 0.5) drawing.squares.push({ right, y });
}

export function readDrawing(
  operators: { fnArray: number[]; argsArray: (unknown[] | null)[] },
  codes: Record<string, number>,
): Drawing {
  const drawing: Drawing = { rules: [], squares: [], glyphs: new Map() };
  const saved: { matrix: Matrix; font: string }[] = [];
  const seen = new Set<unknown>();
  let state = { matrix: IDENTITY, font: "" };
  operators.fnArray.forEach((code, at) => {
    const args = operators.argsArray[at] ?? [];
    if (code === codes.save || code === codes.paintFormXObjectBegin) saved.push(state);
    if (code === codes.restore || code === codes.paintFormXObjectEnd) state = saved.pop() ?? state;
    if (code === codes.transform) state = { ...state, matrix: multiply(state.matrix, args) };
    if (code === codes.paintFormXObjectBegin) state = { ...state, matrix: multiply(state.matrix, args[0]) };
    if (code === codes.constructPath && args[0] !== codes.endPath) addPath(drawing, args[2], state.matrix);
    if (code === codes.setFont) state = { ...state, font: String(args[0]) };
    if (code !== codes.showText || !Array.isArray(args[0])) return;
    const glyphs = drawing.glyphs.get(state.font) ?? new Map<number, Glyph>();
    drawing.glyphs.set(state.font, glyphs);
    for (const shown of args[0]) {
      const glyph =
        typeof shown === "number" || seen.has(shown) ? undefined : glyphSchema.safeParse(shown).data;
      seen.add(shown);
      if (glyph) glyphs.set(glyph.originalCharCode, glyph);
    }
  });
  return drawing;
}
