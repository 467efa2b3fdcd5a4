import { codePoint } from "dingbat-to-unicode";
import { z } from "zod";
import { isCodeFont } from "../code.js";
import type { Glyph } from "./drawing.js";

export interface Font {
  isCode: boolean;
  isMath: boolean;
  /** Some of the glyphs that the page shows in it have no known letters. */
  isDoubtful: boolean;
  /** The letters that a character from PDF.js stands for. */
  spell(character: string): string;
  widthOf(character: string): number;
}

const list = z.custom<unknown[]>(Array.isArray).optional().catch(undefined);
const fontSchema = z.object({
  name: z.string().catch(""),
  composite: z.boolean().catch(false),
  differences: list,
  toUnicode: z.object({ _map: list }).optional().catch(undefined),
});
/** Control characters, private ones and the replacement character. */
const UNREADABLE = /[\p{Cc}\p{Co}\uFFFD]/u;

/** Adobe's rule for glyph names: a suffix after a dot is dropped, and underscores join a ligature's letters. */
function lettersOfName(name: string): string | undefined {
  const digits = "zero one two three four five six seven eight nine".split(" ");
  const letters = (name.split(".")[0] ?? "").split("_").map((part) => {
    if (/^uni(?:[\dA-F]{4})+$/.test(part))
      return part.slice(3).replace(/.{4}/g, (hex) => String.fromCharCode(Number.parseInt(hex, 16)));
    if (digits.includes(part)) return String(digits.indexOf(part));
    return /^(?:[A-Za-z]|ff[il]?|f[il])$/.test(part) ? part : undefined;
  });
  return letters.includes(undefined) ? undefined : letters.join("");
}

/** Word gives the characters of Symbol and Wingdings, such as bullets and ticks, private codes from U+F020. */
function symbolOf(character: string, fontName: string): string | undefined {
  const [, family, number] = /(symbol|wingdings|webdings)[ -]?([23])?/i.exec(fontName) ?? [];
  const code = character.charCodeAt(0) - 0xf000;
  return family && code >= 0x20 && code <= 0xff
    ? codePoint(number ? `${family} ${number}` : family, code)?.string
    : undefined;
}

/** `loaded` is PDF.js's font object, or the message of the error with which loading it failed. */
export function readFont(loaded: unknown, glyphs: Glyph[]): Font {
  const font = fontSchema.safeParse(loaded).data;
  const mapped = font?.toUnicode?._map;
  // Without a map, the codes of a composite font are the numbers of its glyphs, which read as nonsense.
  let isDoubtful = !font || (font.composite && !mapped && glyphs.length > 0);
  const spellings = new Map<string, string>();
  const hasLetters = (glyph: Glyph) =>
    mapped?.[glyph.originalCharCode] != null && !UNREADABLE.test(glyph.unicode);
  const taken = new Set(glyphs.filter(hasLetters).map(({ unicode }) => unicode));
  for (const glyph of glyphs.filter((one) => !hasLetters(one))) {
    const { originalCharCode: code, unicode } = glyph;
    const name = font?.differences?.[code];
    const letters =
      (typeof name === "string" ? lettersOfName(name) : undefined) ?? symbolOf(unicode, font?.name ?? "");
    // PDF.js gives a glyph's code in place of its letters, and that code may look like a space or another letter.
    const isBlank = /^\s*$/.test(unicode);
    if (letters && !isBlank && !taken.has(unicode)) spellings.set(unicode, letters);
    else if (letters || (typeof name === "string" && !name.endsWith(String(code)))) isDoubtful = true;
    else if (!isBlank && (UNREADABLE.test(unicode) || (font?.composite && mapped))) isDoubtful = true;
  }
  const widths = new Map(glyphs.map(({ unicode, width }) => [unicode, width]));
  return {
    isCode: isCodeFont(font?.name ?? ""),
    isMath:
      /math|cmex|cmmi/i.test(font?.name ?? "") ||
      glyphs.some(({ unicode }) => /[\u{1D400}-\u{1D7FF}]/u.test(unicode)),
    isDoubtful,
    spell: (character) => spellings.get(character) ?? (UNREADABLE.test(character) ? "\uFFFD" : character),
    widthOf: (character) => widths.get(character) ?? (character === " " ? 280 : 500),
  };
}
