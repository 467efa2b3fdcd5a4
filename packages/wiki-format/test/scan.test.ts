import { expect, test } from "vitest";
import { scanMarkdown, splitFrontmatter } from "../src/markdown/index.js";

test.each([
  ["an inline link", '[a](x.md#top "Title")', ["link x.md#top"]],
  ["an image in a link", "[![alt](a.png)](b)", ["image a.png", "link b"]],
  ["angle brackets and parentheses", "[a](<my page.md>) [b](c(1).md)", ["link my page.md", "link c(1).md"]],
  ["link text over two lines", "> [one\r\n> two](x)", ["link x"]],
  ["code in link text", "[`a]`](x)", ["link x"]],
  ["definitions", "[a]: x.md\n[b]: <y z> 'T'\n[^1]: note", ["link x.md", "link y z"]],
  ["wikilinks", "[[a]] [[ b |B]] [[app/[id]/x.ts]]", ["wikilink a", "wikilink b", "wikilink app/[id]/x.ts"]],
  ["a wikilink in a table", "| [[a\\|A]] | ` |\n| [[b]] | ` |", ["wikilink a", "wikilink b"]],
  ["citations", "[@a] [@b; @c] [@me](x)", ["citation a", "citation b", "citation c", "link x"]],
  ["a nested list", "- a\n\n    - [[b]]\n\n      [[c]]", ["wikilink b", "wikilink c"]],
  ["a stray backtick", "` [[a]]\n\n` [[b]]", ["wikilink a", "wikilink b"]],
  ["a fence that its list item ends", "- ```\n  [[a]]\n\n[[b]]", ["wikilink b"]],
  ["fences", "````\n```\n[[a]]\n````\n> ~~~\n> [[b]]\n> ~~~\n1. x\n   ```\n   [[c]]\n   ```", []],
  ["indented code", "text\n\n    [[a]]\n\n- item\n\n      [[b]]\n\n\t\t[[c]]", []],
  ["inline code and escapes", "`[[a]]` `` ` [b](c) `` \\[d](e)", []],
  ["comments", "<!--\n\n[[a]]\n--> [[b]] <!-- [[c]] -->\n[[d]]", ["wikilink b", "wikilink d"]],
  ["brackets in two paragraphs", "[a\n\nb](c)", []],
])("references: %s", (_, text, expected) => {
  const { references } = scanMarkdown(text);
  expect(references.map(({ kind, target }) => `${kind} ${target}`)).toEqual(expected);
  for (const { start, end, target, line } of references) {
    expect(text.slice(start, end)).toBe(target);
    expect(line).toBe(text.slice(0, start).split("\n").length);
  }
});

test("headings and code spans", () => {
  const text = "# One #\r\n\r\nTwo\r\n---\r\n#no `x`\r\n```\r\n# code\r\n```\r\n## C#";
  const { headings, codeSpans } = scanMarkdown(text);
  expect(headings.map((h) => [h.level, h.text, h.line, text.slice(h.start, h.end)])).toEqual([
    [1, "One", 1, "# One #"],
    [2, "Two", 3, "Two\r\n---"],
    [2, "C#", 9, "## C#"],
  ]);
  expect(codeSpans).toMatchObject([{ text: "x", line: 5 }]);
});

test.each(["[", "[[a", "[a](b", "[a](<", '[a](b "', "[@a @", "x<!--", "<!---->", "> ", "- ", "\\"])(
  "a flood of %j does not hide a later link",
  (unit) => {
    const { references } = scanMarkdown(`${unit.repeat(100_000)}\n\n[[last]]`);
    expect(references.at(-1)).toMatchObject({ target: "last", line: 3 });
  },
);

test("frontmatter", () => {
  expect(splitFrontmatter("---\r\na: b\r\n---\r\nBody")).toEqual({
    yaml: "a: b\r\n",
    body: "Body",
    bodyOffset: 16,
  });
  expect(splitFrontmatter("---\n---")).toEqual({ yaml: "", body: "", bodyOffset: 7 });
  expect(splitFrontmatter("---\na: b\n")).toEqual({ yaml: undefined, body: "---\na: b\n", bodyOffset: 0 });
});
