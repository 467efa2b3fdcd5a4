import type { DrawnLine } from "./drawing.js";
import type { PdfTextPiece } from "./lines.js";

/** Returns a function that spells a piece of text, with `~~` around the letters that a line is drawn through. */
export function createSpeller(rules: DrawnLine[]): (piece: PdfTextPiece) => string {
  const byHeight = new Map<number, DrawnLine[]>();
  for (const rule of rules) {
    const level = byHeight.get(Math.round(rule.y)) ?? [];
    level.push(rule);
    byHeight.set(Math.round(rule.y), level);
  }
  return ({ text, font, x, y, width, size, isLevel }) => {
    const characters = [...text];
    const crossing: DrawnLine[] = [];
    // An underline is below the baseline, and a fraction's bar or a table's border is clear of the letters.
    const [low, high] = [y + 0.15 * size, y + 0.5 * Math.min(size, 200)];
    for (let step = 0; isLevel && step <= high - low + 1; step++) {
      for (const rule of byHeight.get(Math.round(low) + step) ?? []) {
        if (rule.y >= low && rule.y <= high && rule.right > x && rule.left < x + width) crossing.push(rule);
      }
    }
    // In a formula, a line at this height is a bar or a part of an arrow.
    if (crossing.length === 0 || font.isMath) return characters.map(font.spell).join("");
    const scale = width / characters.reduce((sum, character) => sum + font.widthOf(character), 0);
    let [left, isOpen, written, spaces] = [x, false, "", ""];
    for (const character of characters) {
      const middle = left + (font.widthOf(character) * scale) / 2;
      left += font.widthOf(character) * scale;
      if (character === " ") {
        spaces += character;
        continue;
      }
      const isStruck = crossing.some((rule) => rule.left <= middle && middle <= rule.right);
      written += `${isOpen && !isStruck ? "~~" : ""}${spaces}${isStruck && !isOpen ? "~~" : ""}${font.spell(character)}`;
      [isOpen, spaces] = [isStruck, ""];
    }
    return written + (isOpen ? "~~" : "") + spaces;
  };
}
