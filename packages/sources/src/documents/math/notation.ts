// Formulae are written on one line, as a programmer would type them: `10^6`, `x_(i+1)`, `(a+b)/2`.

const ONE_TERM = /^(?:\d+(?:\.\d+)?|\p{L}|[^\s()]|\([^()]*\))$/u;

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

export const scripts = (base: string, lower: string, upper: string): string =>
  `${/[/+−-]/.test(base.slice(1)) && !/^[([{|]/.test(base) ? grouped(base) : base}${script("_", lower)}${script("^", upper)}${TERM_END}`;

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
