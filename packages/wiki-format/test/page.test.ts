import { expect, test } from "vitest";
import { parse } from "yaml";
import { pageIdOf } from "../src/links/ids.js";
import { createLinkResolver } from "../src/links/resolver.js";
import { MAX_PAGE_BYTES, parsePage } from "../src/pages/page.js";
import { readSimpleYaml } from "../src/pages/simple-yaml.js";

const DOT = { wikiDir: ".almanac", pagesDir: ".almanac/pages" };
const PLAIN = { wikiDir: "almanac", pagesDir: "almanac" };
const page = (content) => parsePage(DOT, ".almanac/pages/a.md", Buffer.from(content));

test("a page gives its parts with their lines", () => {
  const lines = [
    ...["---", "Topics: Build Tools, 缓存", "files: [./src/a.ts:12]", "sources:", "  - id: s"],
    ...["    type: commit", "    rev: 123e456", "---", "# The `a` page", "[[b#x]] [[src/]] [@s]"],
    ...["## Why", "[c](../../src/my%20c.ts) [web](https://example.com) [[other:page]]", "## Why"],
  ];
  expect(page(lines.join("\r\n"))).toMatchObject({
    id: "a",
    title: "The a page",
    topics: ["build-tools", "缓存"],
    sources: [{ id: "s", type: "commit", target: "123e456", line: 7 }],
    files: [
      { path: "src/a.ts", line: 3 },
      { path: "src/", line: 10 },
      { path: "src/my c.ts", line: 12 },
    ],
    links: [{ target: "b", anchor: "x", line: 10 }],
    citations: [{ id: "s", line: 10 }],
    sections: [{ line: 9 }, { anchor: "why", line: 11 }, { anchor: "why-1", line: 13 }],
    problems: [],
  });
});

test.each([
  ["a colon in a value", "    note: a: b"],
  ["a backtick first", "    note: `a` b"],
  ["a repeated key", "    id: other"],
])("invalid frontmatter keeps its keys: %s", (_, line) => {
  expect(
    page(`---\ntitle: T\nsources:\n  - id: s\n${line}\n    path: a.ts\ntopics: [x]\n---\n`),
  ).toMatchObject({
    title: "T",
    topics: ["x"],
    sources: [{ id: "s", target: "a.ts" }],
    problems: [{ code: "bad-frontmatter", line: 5 }],
  });
});

test.each([
  ["bad-frontmatter", "---\n- a list\n---\n"],
  ["bad-frontmatter", "---\ntitle: [a]\n---\n"],
  ["bad-frontmatter", "---\nx: *nowhere\n---\n"],
  ["bad-frontmatter", `---\n${"- ".repeat(25_000)}\n---\n`],
  ["bad-frontmatter", "---\ntitle: never closed\n"],
  ["unreadable-page", Buffer.from([0x89, 0x50, 0, 0, 1, 2])],
  ["unreadable-page", Buffer.alloc(MAX_PAGE_BYTES + 1, "a")],
])("%s is reported, not thrown (%#)", (code, content) => {
  expect(page(content)).toMatchObject({ title: "a", problems: [{ code }] });
});

test("whatever the quick YAML reader accepts, the yaml library reads alike", () => {
  const lines = [
    ...[
      "a: x",
      "b:",
      "c: [x, 'y']",
      'd: "q: r"',
      "e: x # c",
      "f: null",
      "g: [x: y]",
      "h: x:",
      "i: a'b",
      "j: []",
    ],
    ...[
      "- x",
      "  - x",
      "  - k: v",
      "- k: v",
      "    l: w",
      "  l: w",
      "    m:",
      "  more",
      "  - - x",
      "- ",
      "",
      "k:v",
    ],
  ];
  const documents = lines.flatMap((a) => lines.flatMap((b) => lines.map((c) => `b:\n${a}\n${b}\n${c}\n`)));
  const accepted = documents.filter((yaml) => readSimpleYaml(yaml));
  expect(accepted.length).toBeGreaterThan(300);
  for (const yaml of accepted) expect(readSimpleYaml(yaml), yaml).toEqual(parse(yaml));
});

test.each([
  [DOT, ".almanac/pages/x/Y.md", "x/Y"],
  [DOT, ".almanac/README.md", undefined],
  [DOT, ".almanac/pages/.#a.md", undefined],
  [PLAIN, "almanac/README.md", "README"],
  [PLAIN, "almanac/x/README.md", "x"],
  [PLAIN, "almanac/manual/a.md", undefined],
  [PLAIN, "almanac/guides/jobs/a.md", "guides/jobs/a"],
  [PLAIN, "almanac/topics.yaml", undefined],
])("id in %o of %s", (layout, path, id) => {
  expect(pageIdOf(layout, path)).toBe(id);
});

test.each([
  ["link", "../y/undo-tree", { id: "y/undo-tree" }],
  ["link", "../y/undo-tree.md", { id: "y/undo-tree" }],
  ["link", "../y/", { id: "y" }],
  ["link", "", { id: "x/from" }],
  ["link", "../z/undo-tree", { kind: "broken" }],
  ["link", "chart.png", { path: "almanac/x/chart.png" }],
  ["wikilink", "Undo Tree", { id: "y/undo-tree" }],
  ["wikilink", "Makefile", { path: "Makefile" }],
  ["wikilink", "src/gone.ts", { path: "src/gone.ts" }],
  ["wikilink", "twin", { candidates: ["y/twin", "z/twin"] }],
  ["wikilink", "absent", { kind: "broken" }],
])("resolves the %s %j", (kind, target, expected) => {
  const ids = ["x/from", "y", "y/undo-tree", "y/twin", "z/twin"];
  const { resolve } = createLinkResolver(PLAIN, ids, (path) => path === "Makefile");
  expect(resolve("almanac/x/from.md", { kind, target })).toMatchObject(expected);
});

test("a target too long for a path is no link, and the page's other links stay", () => {
  const climb = "../".repeat(70_000);
  const { links, files } = page(
    `---\nfiles: [${climb}a.ts]\n---\n\n[far](${climb}b.md) [[${climb}c]] [near](b.md)\n`,
  );
  expect(links).toMatchObject([{ target: expect.stringContaining("b") }]);
  expect(files.every(({ path }) => path.length <= 4096)).toBe(true);
});
