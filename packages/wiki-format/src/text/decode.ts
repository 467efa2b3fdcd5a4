// The one decoder of text. `TextDecoder` does the decoding, and this file only names the encoding. No library
// names it well enough: chardet takes UTF-8 with one dash for Windows-1252 and finds UTF-16 only by its mark,
// jschardet answers with encodings that no decoder has, and neither says that a file is binary.
import { isUtf8 } from "node:buffer";

export interface DecodedText {
  /** The text, without a byte order mark. Line endings are as they were. */
  text: string;
  /** `utf-8`, `utf-16le`, `utf-16be` or `windows-1252`, or the standard name of the declared charset. */
  encoding: string;
}

const UNICODE = ["utf-8", "utf-16le", "utf-16be"];
const SAMPLE = 4096;

/**
 * Decodes a text file as editors save them, or gives undefined for a binary file. A byte order mark decides the
 * encoding, then `charset` if it is a known label, such as one from an HTTP header, and then the bytes themselves.
 */
export function decodeText(bytes: Uint8Array, charset?: string): DecodedText | undefined {
  const declared = knownEncoding(charset);
  const encoding = markedEncoding(bytes) ?? declared ?? likelyEncoding(bytes);
  if (!encoding) return undefined;
  const text = decode(bytes, encoding);
  // Nearly any bytes are valid in the other encodings, so there many control characters mean a binary file.
  const isDoubtful = encoding !== "utf-8" && encoding !== declared;
  const isBinary = text.includes("\0") || (isDoubtful && share(text, /[^\P{Cc}\t\n\r\f]/gu) > 1 / 20);
  return isBinary ? undefined : { text, encoding };
}

/** Streaming avoids a shortcut by which some releases of Node read Windows-1252 as Latin-1. */
export const decode = (bytes: Uint8Array, encoding: string) =>
  new TextDecoder(encoding).decode(bytes, { stream: encoding !== "utf-8" });

function markedEncoding(bytes: Uint8Array): string | undefined {
  // Every mark begins with such a byte, and most files are spared the making of three decoders.
  if ((bytes[0] ?? 0) < 0xef) return undefined;
  const start = bytes.subarray(0, 3);
  return UNICODE.find((name) => new TextDecoder(name, { ignoreBOM: true }).decode(start)[0] === "\uFEFF");
}

function knownEncoding(label: string | undefined): string | undefined {
  try {
    return label === undefined ? undefined : new TextDecoder(label).encoding;
  } catch {
    // Servers and pages declare charsets that do not exist.
    return undefined;
  }
}

function likelyEncoding(bytes: Uint8Array): string | undefined {
  if (!bytes.includes(0)) return isUtf8(bytes) ? "utf-8" : "windows-1252";
  if (bytes.length % 2 === 1) return undefined;
  // Text with zero bytes is UTF-16. In the right byte order, its spaces, digits and Latin letters appear.
  const latin = (encoding: string) => share(decode(bytes.subarray(0, SAMPLE), encoding), /[^\u0100-\uFFFF]/g);
  const [little, big] = [latin("utf-16le"), latin("utf-16be")];
  if (Math.max(little, big) < 1 / 20) return undefined;
  if (little > big * 4) return "utf-16le";
  return big > little * 4 ? "utf-16be" : undefined;
}

/** The share of the characters at the start of `text` that match. */
function share(text: string, character: RegExp): number {
  const sample = text.slice(0, SAMPLE);
  return (sample.match(character)?.length ?? 0) / sample.length;
}
