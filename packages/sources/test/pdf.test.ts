import { expect, test } from "vitest";
import { rawPdf } from "../../../test-support/pdf.js";
import { convert } from "./documents.js";

const at = (x, y, text, font = "Plain", size = 12) => `BT /${font} ${size} Tf ${x} ${y} Td ${text} Tj ET\n`;
const line = (text, font) => at(72, 700, text, font);

test.each([
  ["Japanese", line("<8fd491d1>", "Japanese"), "返金"],
  ["Chinese", line("<d6d0cec4>", "Chinese"), "中文"],
  ["Korean", line("<d55cae00>", "Korean"), "한글"],
  ["ligatures", line("(con\\001g se\\002ings o\\310en)", "Ligatures"), "config settings offten"],
  [
    "a power",
    "BT /Plain 12 Tf 72 700 Td (10) Tj /Plain 8 Tf 5 Ts (6) Tj /Plain 12 Tf 0 Ts ( rows) Tj ET",
    "10^6 rows",
  ],
  ["an index", "BT /Plain 12 Tf 72 700 Td (CO) Tj /Plain 8 Tf -2 Ts (2) Tj ET", "CO_2"],
  [
    "a line through a word",
    `${line("(Use Redis Postgres)")} 96.6 703.5 31 0.6 re f`,
    "Use ~~Redis~~ Postgres",
  ],
  ["an underline", `${line("(Use Redis)")} 96.6 698.5 31 0.6 re f`, "Use Redis"],
  ["indented code", line("(if a:)", "Code") + at(100.8, 686, "(b)", "Code"), "```\nif a:\n    b\n```"],
  [
    "an empty cell",
    line("(A)") + at(112, 700, "(B)") + at(152, 700, "(C)") + at(72, 680, "(1)") + at(152, 680, "(3)"),
    "A         B         C\n1                   3",
  ],
])("a PDF keeps %s", async (_, stream, text) => {
  expect(await convert(".pdf", rawPdf([stream]))).toEqual({ text, warnings: [] });
});

test.each([
  ["a glyph without letters", line("(a\\003b)", "Ligatures"), "characters that their font does not name"],
  ["a font without a map", line("<00240025>", "Unmapped"), "characters that their font does not name"],
  ["a font that cannot be loaded", line("<0024>", "Broken"), "characters that their font does not name"],
  ["a page without text", "", "pages with no text"],
  ["a drawn checkbox", `${line("(done)")} 58 699 10 10 re S`, "drawn checkboxes"],
])("%s is named with its page", async (_, stream, words) => {
  const { text, warnings } = await convert(".pdf", rawPdf([line("(First.)"), stream]));
  const named = expect.stringMatching(new RegExp(`${words}.*\\(page 2\\)`));
  expect([text, ...warnings]).toEqual([named, named]);
});

test("a PDF's fields, comments and strike-out marks are read", async () => {
  const annotations = `<</Subtype/StrikeOut/QuadPoints[96 711 128 711 96 697 128 697]/Rect[96 697 128 711]/Contents(Too slow)>>
<</Subtype/Widget/FT/Tx/T(Owner)/V(Billing)/Rect[0 0 9 9]>>
<</Subtype/Widget/FT/Btn/T(Signed)/V/Yes/AS/Yes/AP<</N<</Yes 4 0 R/Off 4 0 R>>>>/Rect[0 0 9 9]>>`;
  const { text } = await convert(".pdf", rawPdf([line("(Use Redis)")], annotations));
  expect(text.split("\n\n").sort()).toEqual([
    "Comment: Too slow",
    "Owner: Billing",
    "Use ~~Redis~~",
    "[x] Signed",
  ]);
});
