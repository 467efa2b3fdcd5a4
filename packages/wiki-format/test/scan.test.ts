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
  ["formulae", "$w[i](t)$, $$ [[a]] $$, \\(f[x](y)\\) and \\[ A[i](j) \\] [[b]]", ["wikilink b"]],
  [
    "a displayed formula",
    "a\n$$\nf[x](y)\n=\n\n- [[a]]\n$$ (1)\n\\[\n\n[abc](d)\n\\]\n[[b]]",
    ["wikilink b"],
  ],
  ["the end of a formula", "a $$\nx\n$$\n[[a]]\n\n$$\ny\n$$", ["wikilink a"]],
  ["a stray pair of dollars", "$$\n\n# [[a]]\n\n$$", ["wikilink a"]],
  [
    "prices",
    "$5 for [[a]] or $10, US$3 [[b]] 4$\n\n$5 for [[c]], 9$",
    ["wikilink a", "wikilink b", "wikilink c"],
  ],
  ["variables", "$HOME, [[a]] and ($PATH), $X [[b]] `y$`", ["wikilink a", "wikilink b"]],
  ["escaped brackets around a link", "\\(see [it](a)\\) \\[[1](b.md)\\]", ["link a", "link b.md"]],
  ["shell tests", '[[ -n "$X" ]] [[ ! -f a ]] [[ $a ]] [[ a == b || c ]] [[ a < b ]] [[-z $X]]', []],
  ["names with capitals and commas", "[[Q1, Q2]] x[[N]]", ["wikilink Q1, Q2"]],
  ["a price range", "Prices $$ [[My page]] to $$$", ["wikilink My page"]],
  ["a falling price range", "Prices $$$ [[My page]] to $$", ["wikilink My page"]],
  ["nested arrays", '[[1, 2], [3, 4]] [[[1],[2]]] [[0.5, -1]] df[["a", "b"]] x[[1]] [[x, y]]', []],
  ["other code in brackets", "[[:alpha:]] app/[[...slug]] [[ ]]", []],
  [
    "names that resemble code",
    "[[2024]] [[Smith, John]] [[E = mc2]] [[routes/$id.tsx]] [[C++]]",
    ["2024", "Smith, John", "E = mc2", "routes/$id.tsx", "C++"].map((name) => `wikilink ${name}`),
  ],
  ["code in HTML", "<pre>\n[[a]]\n\n[b](c)\n</pre>\nx <code>[[d]]</code> <code>[[e]]", ["wikilink e"]],
  ["other HTML", '<div>\n[a](b)\n</div>\n\n[[c]] <img alt="[[d]]">', ["wikilink c"]],
  [
    "wiki syntax in HTML",
    '<details>\n<summary title="[[x]]">[[a]]</summary>\n`[[y]]` <code>[[z]]</code> \\[[v]] <!-- [[w]] --> [@b]\n</details>',
    ["wikilink a", "citation b"],
  ],
  ["wiki syntax below a lone tag", '> <img src="a.png">\n> See [[a|A]] [@b].', ["wikilink a", "citation b"]],
  ["a declaration", "<![CDATA[\n[[a]]\n]]>", []],
  [
    "dollar signs that are no pair",
    "Price ($) [a](b) and cost ($)\n\n$$ is the id [@c], as is $$\n\n| $x | [[plans]] y$ |\n|-|-|\n\n$[[expr]]$",
    ["link b", "citation c", "wikilink plans"],
  ],
  [
    "a formula as an environment",
    "\\begin{align*}\na[i](j)\n\n- b[i](j)\n\\end{align*}\n\nx \\begin{gather}c[i](j)\\end{gather} \\begin{align} [[a]]",
    ["wikilink a"],
  ],
  ["GitLab's table of contents", "[[_TOC_]]", []],
  ["HTML that asks for Markdown", '<div markdown="1">\n[a](b)\n</div>', ["link b"]],
  [
    "names as links",
    "[@a] [@b][r] [x][@a] [@a][] [@c][@d]\n\n[@A]: u\n[r]: v",
    ["citation c", "citation d", "link u", "link v"],
  ],
  [
    "a numbered reference, and Foam's definitions",
    "[[1]] [[a]]\n\n[1]: u\n[a]: a.md",
    ["wikilink a", "link u", "link a.md"],
  ],
  [
    "definitions in containers",
    "> [a]:\n> <x y>\n> 'T'\n> [b]: z\n\n1. [c]:\n   w",
    ["link x y", "link z", "link w"],
  ],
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

const FLOODS = [
  "$a",
  "$$\n",
  "\\(",
  "\\[\n",
  "x<code>",
  '<a b="',
  "x<?",
  "[a]: b\n",
  "[a]:",
  "[a][",
  "[[ -",
  "-\n\n",
];

test.each([
  "[",
  "[[a",
  "[a](b",
  "[a](<",
  '[a](b "',
  "[@a @",
  "x<!--",
  "<!---->",
  "> ",
  "- ",
  "\\",
  ...FLOODS,
])("a flood of %j does not hide a later link", (unit) => {
  const text = `${unit.repeat(100_000)}\n\n[[last]]`;
  expect(scanMarkdown(text).references.at(-1)).toMatchObject({
    target: "last",
    line: text.split("\n").length,
  });
});

test("frontmatter", () => {
  expect(splitFrontmatter("---\r\na: b\r\n---\r\nBody")).toEqual({
    yaml: "a: b\r\n",
    body: "Body",
    bodyOffset: 16,
  });
  expect(splitFrontmatter("---\n---")).toEqual({ yaml: "", body: "", bodyOffset: 7 });
  expect(splitFrontmatter("---\na: b\n")).toEqual({ yaml: undefined, body: "---\na: b\n", bodyOffset: 0 });
});
