import { symlinkSync } from "node:fs";
import { expect, test } from "vitest";
import { createFolder } from "../../../test-support/repo.js";
import { conventionsOf } from "../src/project/dialect.js";

const CONCEPT = "---\ntype: Table\n---\n";
const BUNDLE = {
  "kb/index.md": "# Subdirectories\n\n* [tables](tables/index.md) - Tables.\n",
  "kb/tables/index.md": "# Table\n\n* [Orders](orders.md) - Orders.\n",
  "kb/tables/orders.md": CONCEPT,
};

test.each([
  ["docs", {}, "plain"],
  ["docs", { "mkdocs.yml": "" }, "mkdocs docs"],
  ["docs/guide", { "mkdocs.yaml": "site_name: x\n" }, "mkdocs docs"],
  ["notes", { "mkdocs.yml": "" }, "plain"],
  ["my notes", { "mkdocs.yml": "\uFEFFdocs_dir: './my notes/' # here\r\n" }, "mkdocs my notes"],
  ["docs", { "mkdocs.yml": "docs_dir: site\n" }, "plain"],
  [".", { "mkdocs.yml": "" }, "plain"],
  ["docs", { "docusaurus.config.mjs": "" }, "docusaurus ."],
  ["website/docs/api", { "website/docusaurus.config.ts": "" }, "docusaurus website"],
  ["docs", { "website/docusaurus.config.js": "path: '../docs'" }, "docusaurus website"],
  ["docs", { "website/docusaurus.config.js": "" }, "plain"],
  ["docs/decisions", { "docs/_config.yml": "" }, "jekyll docs"],
  ["book/src", { "book/book.toml": "[book]\n" }, "mdbook book/src"],
  ["book", { "book/book.toml": '[book]\nsrc = "text"\n' }, "mdbook book/text"],
  ["openwiki", {}, "okf openwiki"],
  ["docs", { "docs/index.md": '---\r\nokf_version: "0.2"\r\n---\r\n' }, "okf docs"],
  ["kb", BUNDLE, "okf kb"],
  ["kb/tables", BUNDLE, "okf kb"],
  ["kb", { ...BUNDLE, "kb/tables/orders.md": "# Orders\n" }, "plain"],
  ["kb", { "kb/index.md": "* [Itself](index.md)\n" }, "plain"],
])("the conventions of %s among %j", (dir, files, expected) => {
  const { dialect, siteDir = "" } = conventionsOf(createFolder({ [`${dir}/a.md`]: "", ...files }).dir, dir);
  expect(`${dialect} ${siteDir}`.trim()).toBe(expected);
});

test("a site's config that cannot be read is an error, and no empty config", () => {
  const folder = createFolder({ "text/a.md": "" });
  symlinkSync("mkdocs.yml", folder.path("mkdocs.yml"));
  expect(() => conventionsOf(folder.dir, "text")).toThrow("cannot read mkdocs.yml");
});
