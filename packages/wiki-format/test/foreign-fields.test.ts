import { expect, test } from "vitest";
import { parsePage } from "../src/index.js";
import { DOT_LAYOUT, type Layout } from "../src/links/index.js";

const DOCS: Layout = { wikiDir: "docs", pagesDir: "docs", dialect: "plain" };
const read = (yaml: string, layout = DOCS, path = `${layout.pagesDir}/a.md`) =>
  parsePage(layout, path, Buffer.from(`---\n${yaml}\n---\nText.\n`));

test.each([
  "tags: [Billing, api]",
  "Tags:\n  - Billing\n  - api\n  -",
  "tags: Billing, api",
  "tags: Billing api",
  'tags: ["#billing", "#api"]',
  "tags:\n  - label: Billing\n    permalink: /money\n  - api",
  "topics: [billing]\ntags: [api, Billing]",
])("reads the topics of %j", (yaml) => {
  expect(read(yaml)).toMatchObject({ topics: ["billing", "api"], problems: [] });
});

test("takes the description as the summary, unless there is one", () => {
  expect(read("description: >\n  How we\n  bill.").summary).toBe("How we bill.");
  expect(read("description: Long.\nsummary: Short.").summary).toBe("Short.");
});

test("finds no fault where a site gives one of our keys another shape", () => {
  expect(read("summary: { enable: true }\ntopics: [{ name: a }]").problems).toEqual([]);
});

test("leaves both keys alone in a wiki of ours, but not in a folder that it includes", () => {
  const layout: Layout = { ...DOT_LAYOUT, included: [{ dir: "docs", dialect: "mkdocs" }] };
  const yaml = "description: Text.\ntags: [a]";
  expect(read(yaml, layout)).toMatchObject({ summary: "", topics: [] });
  expect(read(yaml, layout, "docs/a.md")).toMatchObject({ summary: "Text.", topics: ["a"] });
});
