import { expect, test } from "vitest";
import { EditRefusedError, editText, setValue } from "../src/editing/index.js";
import { decodeText } from "../src/text/index.js";

const TEXT = "“café” €5\n";
const little = (text) => Buffer.from(text, "utf16le");
const big = (text) => little(text).swap16();
const western = (text) =>
  Buffer.from(text.replace("“", "\x93").replace("”", "\x94").replace("€", "\x80"), "latin1");

test.each([
  ["utf-8", "", Buffer.from],
  ["utf-8", "\uFEFF", Buffer.from],
  ["utf-16le", "", little],
  ["utf-16le", "\uFEFF", little],
  ["utf-16be", "", big],
  ["utf-16be", "\uFEFF", big],
  ["windows-1252", "", western],
])("%s with the mark %j is read, and written back alike", (encoding, mark, save) => {
  const bytes = save(mark + TEXT);
  expect(decodeText(bytes)).toEqual({ text: TEXT, encoding });
  expect(editText(bytes, (text) => text.replace("5", "6"))).toEqual(save(mark + TEXT.replace("5", "6")));
});

test.each([little, big])("UTF-16 with no mark and few Latin letters is read", (save) => {
  const text = "缓存在首次读取之后才会失效。\n";
  expect(decodeText(save(text))?.text).toBe(text);
});

test.each([
  ["Shift_JIS", Buffer.from([0x93, 0xfa, 0x96, 0x7b]), "日本"],
  ["iso-8859-1", western(TEXT), TEXT],
  ["no-such-charset", Buffer.from(TEXT), TEXT],
  ["koi8-r", Buffer.from(`\uFEFF${TEXT}`), TEXT],
])("the declared charset %s", (charset, bytes, text) => {
  expect(decodeText(bytes, charset)?.text).toBe(text);
});

test.each(["\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "\xff\xd8\x01\x02\x03\x04", `${"Plain text. ".repeat(20)}\n\0`])(
  "%j is binary",
  (bytes) => {
    expect(decodeText(Buffer.from(bytes, "latin1"))).toBeUndefined();
  },
);

test("text that the file's encoding cannot hold is refused", () => {
  expect(() => editText(western(TEXT), () => "缓存")).toThrow(EditRefusedError);
});

test.each(['a: "open', "a: 'open", "a: [[x]", "a: {x: y"])("no key is edited below %j", (line) => {
  expect(() => setValue(`${line}\nb: 1\n`, ["b"], "two")).toThrow(/the frontmatter is not valid/);
});

test("a key is edited below a fault that leaves nothing open", () => {
  expect(setValue("a: x: [y]\nb: 1\n", ["b"], "two")).toBe("a: x: [y]\nb: two\n");
});
