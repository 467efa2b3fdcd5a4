import { decode, decodeText } from "../text/decode.js";
import { EditRefusedError } from "./refusal.js";

const RESAVE = "Save it as UTF-8, and try again.";

/** Changes a file's text, keeping its encoding and byte order mark. Throws `EditRefusedError` if it cannot. */
export function editText(bytes: Buffer, change: (text: string) => string): Buffer {
  const decoded = decodeText(bytes);
  if (!decoded) throw new EditRefusedError("it is not text", RESAVE);
  const { text, encoding } = decoded;
  const onlyReturns = text.includes("\r") && !text.includes("\n");
  const changed = onlyReturns ? change(text.replaceAll("\r", "\n")).replaceAll("\n", "\r") : change(text);
  if (changed === text) return bytes;

  const mark = [encode("\uFEFF", encoding), Buffer.alloc(0)].find((each) =>
    Buffer.concat([each, encode(text, encoding)]).equals(bytes),
  );
  if (!mark) throw new EditRefusedError(`some of its bytes are not valid ${encoding}`, RESAVE);
  const after = Buffer.concat([mark, encode(changed, encoding)]);
  if (decodeText(after)?.text !== changed)
    throw new EditRefusedError(`${encoding} cannot hold the new text`, RESAVE);
  return after;
}

function encode(text: string, encoding: string): Buffer {
  if (encoding === "utf-16le") return Buffer.from(text, "utf16le");
  if (encoding === "utf-16be") return Buffer.from(text, "utf16le").swap16();
  if (encoding !== "windows-1252") return Buffer.from(text);
  // The decoder's own table, read backwards. What it lacks becomes a zero byte, which no text file has.
  const high = Buffer.from(Array.from({ length: 128 }, (_, at) => 128 + at));
  const table = decode(high, encoding);
  const byteOf = (char: string) => String.fromCharCode(table.includes(char) ? 128 + table.indexOf(char) : 0);
  return Buffer.from(text.replace(/\P{ASCII}/gu, byteOf), "latin1");
}
