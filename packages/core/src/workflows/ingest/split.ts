import { tokensIn } from "../../model/tokens.js";

/** Where a text may be cut, the best place first: at a heading or a file's patch, a paragraph, a line, a word. */
const BOUNDARIES = [/(?<=\n)(?=#{1,6} |diff --git )/, /(?<=\n\r?\n)/, /(?<=\n)/, /(?<=\s)/];

/** Parts of at most `most` tokens, which together are exactly `text`. */
export function splitText(text: string, most: number): string[] {
  const parts: string[] = [];
  let used = Number.POSITIVE_INFINITY;
  for (const unit of unitsOf(text, most, BOUNDARIES)) {
    const tokens = tokensIn(unit);
    const fits = used + tokens <= most;
    parts.push(fits ? `${parts.pop()}${unit}` : unit);
    used = fits ? used + tokens : tokens;
  }
  return parts;
}

function unitsOf(text: string, most: number, [boundary, ...finer]: RegExp[]): string[] {
  if (tokensIn(text) <= most) return [text];
  if (boundary) return text.split(boundary).flatMap((unit) => unitsOf(unit, most, finer));
  // No character counts as more than two tokens.
  return text.match(new RegExp(`.{1,${Math.min(100, Math.floor(most / 2))}}`, "gsu")) ?? [];
}
