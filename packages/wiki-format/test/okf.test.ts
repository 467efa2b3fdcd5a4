import { expect, test } from "vitest";
import { parsePage } from "../src/index.js";
import type { Layout } from "../src/links/index.js";

const BUNDLE: Layout = { wikiDir: "kb", pagesDir: "kb", dialect: "okf" };
const read = (yaml: string, body = "Text.") =>
  parsePage(BUNDLE, "kb/metrics/a.md", Buffer.from(`---\ntype: Metric\n${yaml}\n---\n${body}\n`));

test.each([
  ["repo://src/a.ts", "file", "src/a.ts", "src/a.ts"],
  ["repo://src/a.ts#L10-L20", "file", "src/a.ts#L10-L20", "src/a.ts"],
  ["repo://app/%5Bid%5D/page.tsx#render", "file", "app/[id]/page.tsx", "app/[id]/page.tsx"],
  ["https://example.com/a.md", "web", "https://example.com/a.md"],
  ["/tables/orders.md", "wiki", "tables/orders"],
  ["../tables/orders.md#schema", "wiki", "tables/orders"],
  ["tables/orders.md", "wiki", "tables/orders"],
  ["/references/a.sql", "file", "kb/references/a.sql", "kb/references/a.sql"],
  ["../../README.md", "file", "README.md", "README.md"],
  ["references/a.sql", "manual", "references/a.sql"],
  ["all queries in project X", "manual", "all queries in project X"],
])("reads the resource %s", (resource, type, target, ...files) => {
  const page = read(`sources:\n  - id: a\n    resource: ${resource}`);
  expect(page.sources).toMatchObject([{ id: "a", type, target, line: 5 }]);
  expect(page.files.map(({ path }) => path)).toEqual(files);
});

test("a footnote cites the source with its label, and any other is only a footnote", () => {
  const body = "One.[^Rev][^1]\n\n`[^rev]` and \\[^rev]\n\nTwo [^rev]: so.\n\n[^rev]: Policy\n[^1]: Aside";
  const page = read("sources: [{ id: rev, resource: policy }]", body);
  expect(page.citations).toEqual([
    { id: "rev", line: 5 },
    { id: "rev", line: 9 },
  ]);
  expect(page.links).toEqual([]);
});

test("a link to a repo:// address is a file reference", () => {
  expect(read("", "See [it](repo://src/a%20b.ts#L3).").files).toMatchObject([{ path: "src/a b.ts" }]);
});
