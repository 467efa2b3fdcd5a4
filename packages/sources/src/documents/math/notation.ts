// Formulae are written on one line, as a programmer would type them: `10^6`, `x_(i+1)`, `(a+b)/2`.

const ONE_TERM = /^(?:\d+(?:\.\d+)?|\p{L}\p{M}*|[^\s()]|\([^()]*\))$/u;

/** Puts brackets around anything but a single number, letter or sign. */
export const grouped = (text: string): string =>
  ONE_TERM.test(text.trim()) ? text.trim() : `(${text.trim()})`;

/** Writes raised (`^`) or lowered (`_`) text. `following` is the text after it, which must not run into it. */
export function script(mark: "^" | "_", content: string, following = ""): string {
  const text = content.trim();
  if (text === "" || /^[®™℠©°′″†‡]+$/.test(text)) return text;
  const isNumber = /^[-−+]?\d+(?:\.\d+)?$/.test(text);
  if ((isNumber ? /^\d/ : /^[\p{L}\d]/u).test(following)) return `${mark}(${text})`;
  return mark + (isNumber ? text : grouped(text));
}

/** Whether raised text is the ending of an ordinal number, as in "1st", which reads right without a mark. */
export const isOrdinalEnding = (before: string, raised: string): boolean =>
  /\d/.test(before.slice(-1)) && /^(?:st|nd|rd|th)$/.test(raised.trim());

// This character follows a script or a fraction until `finish` knows what comes next.
const TERM_END = "\uFDD0";

const FUNCTION_NAME =
  /^(?:(?:arc)?(?:sin|cos|tan|cot|sec|csc)h?|log|lg|ln|exp|(?:arg ?)?(?:max|min)|lim|sup|inf|det)$/;

/** Whether the first bracket closes only at the end, as in `((a)+b)` but not in `(a)+(b)`. */
function isWhollyBracketed(text: string): boolean {
  if (/^(?:\|[^|]*\||‖[^‖]*‖)$/.test(text)) return true;
  let depth = 0;
  for (let at = 0; at < text.length; at++) {
    if ("([{⟨⌊⌈".includes(text.charAt(at))) depth++;
    if (")]}⟩⌋⌉".includes(text.charAt(at))) depth--;
    if (depth <= 0) return at > 0 && at === text.length - 1;
  }
  return false;
}

/**
 * Writes a base with its scripts, in brackets if they would seem to belong to its end alone. Several letters under a
 * power may be a product, as in `(ab)^2`, unless the document says that they are one name (`isName`).
 */
export function scripts(base: string, lower: string, upper: string, isName = false): string {
  const bare = base.replace(/[\u2061\uFDD0]/g, "").trim();
  const isOneName = FUNCTION_NAME.test(bare) || ((isName || upper === "") && /^[\p{L}\p{M}]+$/u.test(bare));
  const isWhole = bare === "" || isOneName || ONE_TERM.test(bare) || isWhollyBracketed(bare);
  return `${isWhole ? base : grouped(base)}${script("_", lower)}${script("^", upper)}${TERM_END}`;
}

export const fraction = (above: string, below: string): string => `(${grouped(above)}/${grouped(below)})`;

export const root = (content: string, degree = ""): string =>
  degree.trim() === "" ? `√${grouped(content)}${TERM_END}` : `root(${degree}, ${content})`;

export const matrix = (rows: string[][]): string => `[${rows.map((row) => row.join(", ")).join("; ")}]`;

/** Ends a formula: terms that would run together are parted, and invisible operators are dropped. */
export const finish = (formula: string): string =>
  formula
    .replace(/[\u2061-\u2064\u200B]/g, TERM_END)
    .replace(/\uFDD0+([\p{L}\d]?)/gu, (_, next: string) => (next ? ` ${next}` : ""))
    .replace(/\s+/g, " ")
    .trim();
