import { decodeHTMLStrict } from "entities/decode";
import { type RewrittenText, rewrite } from "./rewrite.js";

/** A converter escapes what a page had escaped already, and JSON escapes that again. */
const MOST_LAYERS = 4;

const ESCAPE = new RegExp(
  [
    // Markdown escapes ASCII punctuation. JSON, YAML and most languages add the letters.
    String.raw`\\(?:[!-/:-@[-\x60{-~nrt]|u[\da-fA-F]{4}|x[\da-fA-F]{2})`,
    String.raw`&(?:#\d{1,7}|#[xX][\da-fA-F]{1,6}|[a-zA-Z][a-zA-Z\d]{1,31});`,
    // One character of UTF-8.
    String.raw`%[0-7][\da-fA-F]|%[c-fC-F][\da-fA-F](?:%[89abAB][\da-fA-F]){1,3}`,
    // What takes no room, such as a soft hyphen, and the space and hyphens that only look like those of ASCII.
    String.raw`[\p{Default_Ignorable_Code_Point}\u00a0\u2010\u2011]`,
  ].join("|"),
  "gu",
);

const CONTROLS: Record<string, string> = { n: "\n", r: "\r", t: "\t" };
const LOOK_ALIKES: Record<string, string> = { "\u00a0": " ", "\u2010": "-", "\u2011": "-" };

/** The text with each escape read as its character, and without invisible characters. */
export function unescaped(from: RewrittenText): RewrittenText {
  let reading = from;
  for (let layer = 0; layer < MOST_LAYERS; layer++) {
    const next = rewrite(reading, ESCAPE, characterOf);
    if (next === reading) break;
    reading = next;
  }
  return reading;
}

function characterOf(written: string): string {
  if (written.startsWith("&")) return decodeHTMLStrict(written);
  if (written.startsWith("%")) return Buffer.from(written.replaceAll("%", ""), "hex").toString();
  if (!written.startsWith("\\")) return LOOK_ALIKES[written] ?? "";
  if (written.length > 2) return String.fromCharCode(Number.parseInt(written.slice(2), 16));
  return CONTROLS[written.slice(1)] ?? written.slice(1);
}
