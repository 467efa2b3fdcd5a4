import * as markdown from "@codealmanac/core/markdown";
import { expect, test } from "vitest";

test("@codealmanac/core/markdown gives what it gave in 0.1.0", () => {
  expect(Object.keys(markdown).sort()).toEqual(["scanMarkdown", "splitFrontmatter"]);
  expect(markdown.splitFrontmatter("---\na: b\n---\nText")).toEqual({
    yaml: "a: b\n",
    body: "Text",
    bodyOffset: 13,
  });
  expect(markdown.scanMarkdown("# _A_\n[[b]] `c`")).toEqual({
    headings: [{ start: 0, end: 5, line: 1, level: 1, text: "_A_" }],
    references: [{ start: 8, end: 9, line: 2, kind: "wikilink", target: "b" }],
    codeSpans: [{ start: 13, end: 14, line: 2, text: "c" }],
  });
});
