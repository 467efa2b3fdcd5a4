import { isUtf8 } from "node:buffer";

export interface DecodedText {
  /** Without the byte order mark. Line endings are as they were. */
  text: string;
  encoding: "utf-8" | "utf-8-bom" | "utf-16le" | "utf-16be" | "windows-1252";
}

const SAMPLE_BYTES = 4096;
// Bytes 0x80 to 0x9F. Some releases of Node decode "windows-1252" as Latin-1, which lacks them.
const WINDOWS_1252 = "€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8DŽ\x8F\x90‘’“”•–—˜™š›œ\x9DžŸ";

/** Decodes a text file as editors save them. Undefined for a binary file. */
export function decodeText(bytes: Uint8Array): DecodedText | undefined {
  const buffer = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  const wide = utf16Order(buffer);
  if (wide) {
    const units = Buffer.from(buffer.subarray(0, buffer.length - (buffer.length % 2)));
    const text = (wide === "utf-16be" ? units.swap16() : units).toString("utf16le").replace(/^\uFEFF/, "");
    return looksBinary(text) ? undefined : { text, encoding: wide };
  }
  if (buffer.includes(0)) return undefined;
  if (buffer[0] === 0xef && buffer[1] === 0xbb && buffer[2] === 0xbf) {
    return { text: buffer.toString("utf8", 3), encoding: "utf-8-bom" };
  }
  if (isUtf8(buffer)) return { text: buffer.toString("utf8"), encoding: "utf-8" };
  const text = buffer
    .toString("latin1")
    .replace(/[\x80-\x9F]/g, (char) => WINDOWS_1252.charAt(char.charCodeAt(0) - 0x80));
  return looksBinary(text) ? undefined : { text, encoding: "windows-1252" };
}

function utf16Order(bytes: Buffer): "utf-16le" | "utf-16be" | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return "utf-16le";
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return "utf-16be";
  const sample = bytes.subarray(0, SAMPLE_BYTES);
  if (bytes.length % 2 === 1 || !sample.includes(0)) return undefined;
  // With no mark, the zero halves of ASCII characters fall on one side.
  const zeros = (side: number) => sample.filter((byte, at) => byte === 0 && at % 2 === side).length;
  const [even, odd] = [zeros(0), zeros(1)];
  if (Math.max(even, odd) < sample.length / 40) return undefined;
  if (odd > even * 4) return "utf-16le";
  return even > odd * 4 ? "utf-16be" : undefined;
}

function looksBinary(text: string): boolean {
  const sample = text.slice(0, SAMPLE_BYTES);
  const controls = sample.match(/[^\P{Cc}\t\n\r\f]/gu)?.length ?? 0;
  return text.includes("\0") || controls > sample.length / 20;
}
