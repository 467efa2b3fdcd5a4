import { expect, test } from "vitest";
import { createRepo } from "../../../../test-support/repo.js";
import { createAppWith, failure } from "../../../../test-support/wiki.js";

const SITES = {
  plain: {},
  okf: { "docs/index.md": '---\nokf_version: "0.2"\n---\n' },
  mkdocs: { "mkdocs.yml": "site_name: Hooks\n" },
  docusaurus: { "docusaurus.config.js": "" },
  jekyll: { "docs/_config.yml": "" },
  mdbook: { "book.toml": '[book]\nsrc = "docs"\n', "docs/SUMMARY.md": "- [Setup](guide/setup.md)\n" },
};

function start(site, files) {
  const repo = createRepo({ ...SITES[site], "docs/guide/setup.md": "# Setup\n", ...files });
  const app = createAppWith({ wiki: "docs" });
  return { ...repo, app, move: (page, to) => app.wiki.move({ cwd: repo.dir, page, to }) };
}

test.each([
  ["plain", "/docs/guide/setup.md#a", "use/start", "/docs/use/start.md#a"],
  ["plain", "guide/setup", "use/start", "use/start"],
  ["okf", "/guide/setup.md", "use/my start", "/use/my%20start.md"],
  ["okf", "repo://docs/guide/setup.md", "use/start", "repo://docs/use/start.md"],
  ["mkdocs", "/guide/setup/", "use/start", "/use/start/"],
  ["mkdocs", "/guide/setup/", "use/index", "/use/"],
  ["mkdocs", "../guide/setup/#a", "use/start", "use/start.md#a"],
  ["docusaurus", "/docs/guide/setup", "01-use/start", "01-use/start.md"],
  ["docusaurus", "@site/docs/guide/setup.md", "use/start", "@site/docs/use/start.md"],
  ["jekyll", "{{site.baseurl}}/guide/setup.html", "use/start", "{{site.baseurl}}/use/start.html"],
  ["mdbook", "./guide/setup.html", "use/start", "./use/start.html"],
])("in %s, %s follows its page to %s", async (site, link, to, expected) => {
  const { move, read } = start(site, { "docs/faq.md": `[Setup](${link})\n` });
  await move("guide/setup", to);
  expect(read("docs/faq.md")).toBe(`[Setup](${expected})\n`);
});

test("the moved page keeps its links that start at the root, and its links to folders", async () => {
  const text = (up) => `[A](/docs/guide/setup.md) [B](${up}guide/) [C](${up}guide)\n`;
  const { move, read } = start("plain", { "docs/faq.md": text(""), "docs/guide/README.md": "# Guide\n" });
  await move("faq", "help/faq");
  expect(read("docs/help/faq.md")).toBe(text("../"));
});

test("a bundle's paths in frontmatter follow the move, each from where it started", async () => {
  const concept = (...resources) =>
    `---\ntype: Note\nsources:\n${resources.map((each) => `  - resource: ${each}\n`).join("")}---\n`;
  const others = ["all setup notes", "https://example.com/guide/setup.md"];
  const { move, read } = start("okf", {
    "docs/a/faq.md": concept("/guide/setup.md", "../guide/setup.md#a", "guide/setup.md", ...others),
    "docs/guide/setup.md":
      "---\ntype: Note\ncomputation: ./run.sql\nexecutor: { resource: ./run.sql }\n---\n",
    "docs/guide/run.sql": "select 1\n",
  });
  await move("guide/setup", "a/start");
  expect(read("docs/a/faq.md")).toBe(concept("/a/start.md", "./start.md#a", "a/start.md", ...others));
  expect(read("docs/a/start.md")).toBe(
    "---\ntype: Note\ncomputation: ../guide/run.sql\nexecutor: { resource: ../guide/run.sql }\n---\n",
  );
});

test("a wikilink and the definition that Foam wrote for it keep one name", async () => {
  const { move, read } = start("plain", {
    "docs/a.md": '[[setup]] [[setup|it]]\n\n[setup]: guide/setup.md "Setup"\n[setup|it]: guide/setup.md\n',
    "docs/b.md": "[[setup]] and [this][setup]\n\n[setup]: guide/setup.md\n",
  });
  await move("guide/setup", "start");
  expect(read("docs/a.md")).toBe(
    '[[start]] [[start|it]]\n\n[start]: start.md "Setup"\n[start|it]: start.md\n',
  );
  expect(read("docs/b.md")).toBe("[[setup]] and [this][setup]\n\n[setup]: start.md\n");
});

test("a book's SUMMARY.md stays, follows a move, and is named when it lacks a page", async () => {
  const { move, read } = start("mdbook", { "docs/draft.md": "# Draft\n" });
  expect((await failure(move("SUMMARY", "contents"))).code).toBe("usage");
  expect((await move("guide/setup", "start")).warnings).toEqual([]);
  expect(read("docs/SUMMARY.md")).toBe("- [Setup](start.md)\n");
  expect((await move("draft", "faq")).warnings).toMatchObject([{ code: "navigation" }]);
});

test.each([
  ["plain", "> See [it](@).\n"],
  ["okf", "---\ntype: Note\nsources: [{ resource: /@ }]\n---\nSee [it](/@).\n"],
  ["jekyll", "See [it](/@).\n"],
  ["mdbook", "See [it](@).\n"],
  [
    "mkdocs",
    '!!! note "Read [this](@)"\n\n    See [it](@).\n\n    === "Tab"\n\n        And [it](@#setup).\n',
  ],
  [
    "docusaurus",
    ':::tip[Read [this](@)]\n<Tabs>\n\n    <Tab value="a">[It](@) and <B>[it](@)</B></Tab>\n\n</Tabs>\n:::\n',
  ],
])("in %s, health finds nothing new after a move", async (site, text) => {
  const faq = (path) => `${text.replaceAll("@", path)}\n\`\`\`\n[A sample](guide/setup.md)\n\`\`\`\n`;
  const { app, dir, move, read } = start(site, { "docs/faq.md": faq("guide/setup.md") });
  const before = await app.wiki.health({ cwd: dir });
  await move("guide/setup", "use/a-longer-name");
  expect(read("docs/faq.md")).toBe(faq("use/a-longer-name.md"));
  expect((await app.wiki.health({ cwd: dir })).findings).toHaveLength(before.findings.length);
});
