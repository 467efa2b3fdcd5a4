import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { cli } from "../../../test-support/cli.js";
import { createFolder, createRepo } from "../../../test-support/repo.js";
import { createApp } from "../src/app.js";

const read = async (repo, dir, ...args) => (await cli(repo.dir, [...args, "--wiki", dir, "--json"])).json;
const ids = async (repo, dir, ...args) => (await read(repo, dir, ...args)).map(({ id }) => id);
const links = (...targets) => targets.map((target) => `[x](${target})\n`).join("");

async function findings(repo, dir) {
  const report = await read(repo, dir, "health");
  return report.findings.map(({ severity, code, page, target }) => `${severity} ${code} ${page} ${target}`);
}

test("a folder is read where it lies, and nothing is written to the work tree", async () => {
  const repo = createRepo({
    "src/retry.ts": "export const limit = 5;\n",
    "docs/README.md": "# Start\n\nSee [retries](guide/retry.md).\n",
    "docs/guide/retry.md": "# Retries\n\nThe [limit](../../src/retry.ts#L1) is five.\n",
  });
  expect(await ids(repo, "docs", "list")).toEqual(["README", "guide/retry"]);
  expect(await ids(repo, "docs", "search", "five")).toEqual(["guide/retry"]);
  expect(await read(repo, "docs", "show", "retry")).toMatchObject({
    files: ["src/retry.ts"],
    backlinks: ["README"],
  });
  expect((await cli(repo.dir, ["health", "--strict", "--wiki", "docs"])).code).toBe(0);
  expect((await read(repo, "docs", "context", "--file", "src/retry.ts")).sections).toMatchObject([
    { id: "guide/retry" },
  ]);
  repo.git("rm", "-q", "src/retry.ts");
  repo.git("commit", "-qm", "Never retry");
  expect(await read(repo, "docs", "stale")).toMatchObject([{ id: "guide/retry", level: "broken" }]);
  expect(execFileSync("git", ["status", "--porcelain", "--ignored"], { cwd: repo.dir }).toString()).toBe("");
});

test("--wiki starts at the current folder, works outside Git, and must name a folder", async () => {
  const folder = createFolder({ "my notes/a.md": "# A\n" });
  expect(await ids({ dir: folder.path("my notes") }, ".", "list")).toEqual(["a"]);
  const { code, stderr } = await cli(folder.dir, ["list", "--wiki", "my notes/a.md"]);
  expect(code).not.toBe(0);
  expect(stderr).toContain("Give --wiki a folder of Markdown.");
});

test("our conventions are not asked of someone else's folder, and what GitHub cannot follow is an error", async () => {
  const repo = createRepo({
    "src/a.ts": "",
    "docs/topics.yaml": "- not: [ours\n",
    "docs/AGENTS.md": "Thanks, [@octocat].\n",
    "docs/odd.md": "---\ntopics: {a: 1}\nsummary: [x]\n---\n",
    "docs/deep/b.md": "# B\n",
    "docs/good.md": links("/src/a.ts", "../src/", "deep", "/docs/deep/b.md#b", "../../../issues"),
    "docs/bad.md": links("b.md", "deep/b.md#c", "../src/gone.ts"),
  });
  expect(await findings(repo, "docs")).toEqual([
    "error broken-link bad b.md",
    "error broken-link bad deep/b.md#c",
    "error dead-file bad src/gone.ts",
  ]);
});

const MKDOCS = {
  "mkdocs.yml": "site_name: Site\n",
  "docs/index.md": "# Home\n\n## Café & tea\n\n## Notes\n\n## Notes\n",
  "docs/logo.png": "",
  "docs/snippet.md": '--8<-- "CONTRIBUTING.md"\n',
  "docs/guide/index.md": "# Guide\n",
  "docs/guide/setup.md": `${links(
    "../index.md#cafe-tea",
    "../index.md#notes_1",
    "../snippet.md#anything",
    "../../snippet/",
    "/guide/",
    "/project/guide/setup/",
    "/logo.png",
    "../img/favicon.ico",
  )}
!!! note "Mind"

    === "Linux"

        [x](gone.md) [x](../index.md#notes_2)

        \`\`\`
        [x](in-code.md)
        \`\`\`
`,
};

test("MkDocs: addresses, anchors and snippets are sound, and links in admonitions are checked", async () => {
  const repo = createRepo(MKDOCS);
  expect(await findings(repo, "docs")).toEqual([
    "error broken-link guide/setup gone.md",
    "error broken-link guide/setup ../index.md#notes_2",
  ]);
  expect((await read(repo, "docs", "show", "guide/index")).backlinks).toEqual(["guide/setup"]);
  expect(await findings(repo, "docs/guide")).toEqual(["error broken-link setup gone.md"]);
  expect(await findings(repo, ".")).toEqual([
    "error broken-link docs/guide/setup gone.md",
    "error broken-link docs/guide/setup ../index.md#notes_2",
  ]);
});

const DOCUSAURUS = {
  "website/docusaurus.config.ts": "export default {};\n",
  "website/static/img/a.png": "",
  "website/src/theme.js": "",
  "website/blog/post.md": "",
  "website/docs/intro.md": "---\nslug: /\n---\n## Start {#go}\n\n## End {/* #stop */}\n",
  "website/docs/02-guide/01-setup.md": "---\nid: install\n---\n",
  "website/docs/02-guide/02-Array.from.md": "",
  "website/docs/moved.md": `---\r\nslug: "/guide/old"\r\n---\r\n${links("install", "./gone")}`,
  "website/docs/tabs.mdx": `import Tabs from "@theme/Tabs";

# Systems

<Tabs groupId="zebra" values={[{ label: "a > b" }]}>
  <TabItem value="linux">

    Penguins use [the setup](./02-guide/01-setup.md).

  </TabItem>
</Tabs>

${links(
  "/docs/guide/install",
  "/docs/",
  "guide/Array.from",
  "/docs/guide/old",
  "/intro.md#go",
  "@site/docs/intro.md#stop",
  "@site/src/theme.js",
  "/img/a.png",
  "/blog",
  "/img/gone.png",
  "./gone.mdx",
  "/showcase",
)}`,
};

test("Docusaurus: ids, slugs, number prefixes and assets are sound, and broken links are found", async () => {
  const repo = createRepo(DOCUSAURUS);
  expect(await findings(repo, "website/docs")).toEqual([
    "error broken-link moved ./gone",
    "error dead-file tabs website/static/img/gone.png",
    "error broken-link tabs ./gone.mdx",
    "warning broken-link tabs /showcase",
  ]);
  expect((await read(repo, "website/docs", "show", "01-setup")).backlinks).toEqual(["moved", "tabs"]);
});

test("Docusaurus: the pages that it generates, its React pages and a heading with a badge are sound", async () => {
  const generated = ["./category/guides", "/docs/category/guides/", "/docs/tags", "/docs/tags/setup"];
  const repo = createRepo({
    "docusaurus.config.js": "",
    "src/pages/team.tsx": "",
    "docs/intro.md": "---\nslug: /\n---\n## Hooks <Badge />\n",
    "docs/a.md": links(...generated, "/team", "/docs", "/docs#hooks-", "/docs#gone-", "category/gone.md"),
  });
  expect(await findings(repo, "docs")).toEqual([
    "error broken-link a /docs#gone-",
    "error broken-link a category/gone.md",
  ]);
  expect(await read(repo, "docs", "show", "a")).toMatchObject({
    links: ["intro"],
    files: ["src/pages/team.tsx"],
  });
});

test("a check of a folder without Markdown says that it has checked nothing", async () => {
  const repo = createRepo({ "docs/index.rst": "Start\n=====\n" });
  for (const args of [["health"], ["stale", "--check"]]) {
    const { stderr } = await cli(repo.dir, [...args, "--wiki", "docs"]);
    expect(stderr).toContain("docs holds no .md or .mdx page, so nothing was checked");
  }
});

test("context puts a guide before a changelog that says the same, and still gives the changelog", async () => {
  const text = "Webhooks are signed with a secret.\n";
  const repo = createRepo({
    "docs/CHANGELOG.md": `# 1.0\n\n${text}`,
    "docs/guide.md": `# Guide\n\n${text}Keep it safe.\n`,
  });
  const { sections } = await read(repo, "docs", "context", "webhooks signed");
  expect(sections.map(({ id }) => id)).toEqual(["guide", "CHANGELOG"]);
});

test("imports and JSX are no part of a page's lead or of its words, but its body is shown as written", async () => {
  const repo = createRepo(DOCUSAURUS);
  expect(await read(repo, "website/docs", "show", "tabs")).toMatchObject({
    title: "Systems",
    lead: "Penguins use [the setup](./02-guide/01-setup.md).",
    body: DOCUSAURUS["website/docs/tabs.mdx"],
  });
  expect(await ids(repo, "website/docs", "search", "zebra")).toEqual([]);
  expect(await read(repo, "website/docs", "search", "penguins")).toMatchObject([
    { id: "tabs", excerpt: "Penguins use the setup." },
  ]);
});

test("Jekyll and mdBook: permalinks, .html, templates and includes", async () => {
  const repo = createRepo({
    "docs/_config.yml": "",
    "docs/about.md": "---\npermalink: /team/\n---\n## 1. People\n",
    "docs/index.md": links("/team/#people", "{{site.baseurl}}/about.html", "{{page.url}}", "gone.html"),
    "book/book.toml": "",
    "book/src/part/README.md": "{{#include generated.md}}\n",
    "book/src/a.md": links("part/index.html#any", "./a.html", "gone.html"),
  });
  expect(await findings(repo, "docs")).toEqual(["error broken-link index gone.html"]);
  expect(await findings(repo, "book/src")).toEqual(["error broken-link a gone.html"]);
});

test("a vault: a wikilink follows its definition, and one to an unwritten note is a warning", async () => {
  const repo = createRepo({
    "vault/attachments/chart.png": "",
    "vault/deep/real.md": "",
    "vault/a.md": '[[real]] [[alias]] ![[chart.png]] [[someday]]\n\n[alias]: deep/real.md "Real"\n',
  });
  expect(await findings(repo, "vault")).toEqual(["warning broken-link a someday"]);
});

test("OKF: a link may start at the bundle's root, and a broken one is a warning", async () => {
  const repo = createRepo({
    "kb/index.md": '---\nokf_version: "0.2"\n---\n',
    "kb/tables/orders.md": `---\ntype: Table\n---\n${links("/tables/orders.md", "/gone.md", "#gone")}`,
  });
  expect(await findings(repo, "kb")).toEqual([
    "warning broken-link tables/orders /gone.md",
    "warning broken-link tables/orders #gone",
  ]);
});

test("the whole project is read without what is ignored, hidden, installed or another repository", async () => {
  const repo = createRepo({
    ".gitignore": "build/\nscratch.md\n",
    "README.md": "See [the code](src/a.ts).\n",
    "src/a.ts": "",
    "build/a.md": "",
    "scratch.md": "",
    ".github/a.md": "",
    "web/node_modules/a/README.md": "",
    "openwiki/index.md": "",
    "openwiki/INSTRUCTIONS.md": "",
    "openwiki/jobs.md": "---\ntype: Guide\n---\n[x](/jobs.md)\n",
  });
  execFileSync("git", ["init", "-q", "vendored"], { cwd: repo.dir });
  writeFileSync(repo.path("vendored/README.md"), "");
  expect(await ids(repo, ".", "list")).toEqual(["README", "openwiki/jobs"]);
  expect(await ids(repo, ".", "search", "--mentions", "src/a.ts")).toEqual(["README"]);
  expect(await findings(repo, ".")).toEqual([]);
});

test("an included site is judged by its conventions, and the wiki beside it by ours", async () => {
  const repo = createRepo({
    ...DOCUSAURUS,
    ".almanac/config.json": '{ "include": ["website/docs"] }',
    ".almanac/pages/own.md": "[x](../../website/docs/intro.md#stop) [[someday]]\n",
  });
  expect(await findings(repo, ".almanac")).toEqual([
    "error broken-link own someday",
    "warning orphan own undefined",
    "error broken-link website/docs/moved ./gone",
    "error dead-file website/docs/tabs website/static/img/gone.png",
    "error broken-link website/docs/tabs ./gone.mdx",
    "warning broken-link website/docs/tabs /showcase",
  ]);
});

test("an empty --wiki is a usage error", async () => {
  const repo = createRepo({ "a.md": "# A\n" });
  const { code, stderr } = await cli(repo.dir, ["list", "--wiki", ""]);
  expect(code).toBe(2);
  expect(stderr).toContain("Name a folder");
  await expect(createApp({ wiki: "" }).wiki.list({ cwd: repo.dir })).rejects.toMatchObject({ code: "usage" });
});

test("show takes the id that Docusaurus gives a page, and guesses none", async () => {
  const repo = createRepo({ ...DOCUSAURUS, "website/docs/api/start.md": "---\nid: install\n---\n" });
  expect((await read(repo, "website/docs", "show", "guide/install")).id).toBe("02-guide/01-setup");
  expect((await read(repo, "website/docs/api", "show", "install")).id).toBe("start");
  const { stderr } = await cli(repo.dir, ["show", "install", "--wiki", "website/docs"]);
  expect(stderr).toContain("02-guide/01-setup, api/start");
});

test("without Git, a link out of the folder is judged by whether its target is there", async () => {
  const folder = createFolder({
    "src/a.ts": "",
    "README.md": "",
    "docs/a.md": links("../src/a.ts", "../README.md", "../src/gone.ts"),
  });
  expect((await read(folder, "docs", "health")).findings).toMatchObject([
    { target: "../src/gone.ts", message: expect.stringContaining("does not exist") },
  ]);
});

test("an excerpt is never a link definition", async () => {
  const repo = createRepo({
    "docs/a.md": "# A\n\nRead [the manual][m].\n\n<!-- Links -->\n[m]: https://example.com/zebra\n",
  });
  const [hit] = await read(repo, "docs", "search", "zebra");
  expect(hit.excerpt).toMatch(/^Read .*the manual/);
});

test("show says that a page of a bundle is a draft", async () => {
  const repo = createRepo({
    "openwiki/a.md": "---\ntype: Guide\nstatus: draft\n---\n# A\n",
    "openwiki/b.md": "---\ntype: Guide\n---\n",
  });
  expect((await read(repo, "openwiki", "show", "a")).draft).toBe(true);
  expect((await read(repo, "openwiki", "show", "a", "--body")).draft).toBe(true);
  expect(await read(repo, "openwiki", "show", "b")).not.toHaveProperty("draft");
  expect((await cli(repo.dir, ["show", "a", "--wiki", "openwiki"])).stdout).toContain("[A draft:");
});
