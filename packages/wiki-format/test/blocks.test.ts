import { expect, test } from "vitest";
import { blockGroups, markdownBlocks, plainText } from "../src/markdown/index.js";

const LINES = [
  ...["# Title", "One", "two.", "", "- item", "  goes on", "  1. nested", "", "  more of it", ""],
  ...["a | b", "--|--", "1 | 2", "", "| c |", "|:-:|", "| - |", "", "> quoted", "> again", ""],
  ...["```js", "x", "", "  # y", "```", "<!-- note -->", "", "    old", "", "    code", "", "Last", "===="],
];

test.each(["\n", "\r\n"])("blocks have their kind, lines, offsets and text, with %j", (ending) => {
  const text = LINES.join(ending);
  const blocks = markdownBlocks(text);
  expect(blocks.map((block) => [block.kind, block.line, block.endLine, block.text])).toEqual([
    ["heading", 1, 1, "Title"],
    ["paragraph", 2, 3, "One\ntwo."],
    ["list-item", 5, 6, "item\ngoes on"],
    ["list-item", 7, 7, "nested"],
    ["paragraph", 9, 9, "more of it"],
    ["table-row", 11, 11, "a | b"],
    ["table-row", 13, 13, "1 | 2"],
    ["table-row", 15, 15, "| c |"],
    ["table-row", 17, 17, "| - |"],
    ["paragraph", 19, 20, "quoted\nagain"],
    ["code", 22, 26, "x\n\n  # y"],
    ["code", 29, 31, "old\n\ncode"],
    ["heading", 33, 34, "Last"],
  ]);
  for (const { start, end, line, endLine } of blocks)
    expect(text.slice(start, end)).toBe(LINES.slice(line - 1, endLine).join(ending));
});

test("a blank line parts groups, unless it is in code", () => {
  const parts = ["Run:\n~~~\na\n\nb\n~~~", "- a\n- b", "| a |\n|---|\n| b |"];
  const text = parts.join("\n \n");
  expect(blockGroups(text).map(({ start, end }) => text.slice(start, end))).toEqual(parts);
});

test.each([
  ["- See **[the `retry` page](retry(1).md)** [@adr].", "See the retry page."],
  ["*a* _b_ ***c*** ~~d~~ `` `e` `` \\*f\\*", "a b c d `e` *f*"],
  [
    "snake_case_name, 2 * 3 * 4, *.ts, __init__.py, Vec<T>",
    "snake_case_name, 2 * 3 * 4, *.ts, __init__.py, Vec<T>",
  ],
  ["[![build](b.svg)](ci) [[page|label]] [[other]] list[0][1]", "label other list[0][1]"],
  ['<p align="center">a<br>b</p> <!-- c --> <https://x.test>', "a b https://x.test"],
  [
    "# 1. One\n\n> two\n> three\n\n[d]: x.md\n\n| a | b |\n|-|-|\n```\n*e*\n```",
    "1. One\ntwo three\na | b\n*e*",
  ],
])("the plain text of %j", (markdown, expected) => {
  expect(plainText(markdown)).toBe(expected);
});

test.each(["[", "![", "*a ", "_", "__a", "<a b ", "<!--", "` ``", "[a](b", "-|", " ", "&a", "[@a] "])(
  "a flood of %j does not hide later text",
  (unit) => {
    expect(plainText(`x ${unit.repeat(20_000)}\n\nlast`).slice(-5)).toBe("\nlast");
  },
);
