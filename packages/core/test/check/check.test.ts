import { symlinkSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { createFolder, createRepo } from "../../../../test-support/repo.js";
import { PAGES, page } from "../../../../test-support/wiki.js";
import { createGitRepository } from "../../../git-repository/src/index.js";
import { checkEdits } from "../../src/check/check.js";
import { readWikiFiles } from "../../src/project/files/wiki-files.js";
import { locateGitProject } from "../../src/project/git-project.js";

const TOPICS = ".almanac/topics.yaml";
const at = (name) => `${PAGES}/${name}.md`;
const wikiWith = (files = {}) =>
  createRepo({
    "src/a.ts": "",
    Makefile: "",
    ".gitignore": "build/\n",
    [at("home")]: page("Home"),
    ...files,
  });

/** A file whose text is null is deleted. */
async function check(repo, files) {
  const repository = createGitRepository();
  const project = await locateGitProject({ repository }, repo.dir);
  const wiki = readWikiFiles(project.root, project);
  const edits = Object.entries(files).map(([path, text]) => ({
    path,
    before: wiki.get(path),
    after: text === null ? undefined : Buffer.from(text),
  }));
  return checkEdits({ repository, project, wiki, edits, privatePaths: ["/cache/my copy"] });
}
const codes = (problems) => problems.map(({ code }) => code);
const errors = async (repo, files) => codes((await check(repo, files)).errors);

describe("errors", () => {
  const repo = wikiWith({ [at("guides/one")]: page("One"), [`${PAGES}/notes`]: "" });
  repo.write({ "build/out.js": "" });
  symlinkSync(createFolder({ "x.ts": "" }).dir, repo.path("away"));

  it("passes sound pages, and does not judge the scaffold", async () => {
    const body = "[[home]] [[b]] [[Makefile]] [[src/]] [a](../../src/a.ts) [c](../README.md) [@s]";
    const files = {
      [at("a")]: page("A", body, "sources:\n  - id: s\n    path: src/a.ts\n"),
      [at("b")]: page("B"),
      ".almanac/README.md": "[[example]] /cache/my copy",
    };
    expect(await check(repo, files)).toEqual({ errors: [], review: [], warnings: [] });
  });

  it.each([
    ["broken-link", page("A", "[[nowhere]]")],
    ["dead-file", page("A", "[[src/A.ts]]")],
    ["dead-file", page("A", "[[away/x.ts]]")],
    ["dead-file", page("A", "[[build/gone.js]]")],
    ["dead-file", page("A", "", "files: [../x.ts]\n")],
    ["dead-file", page("A", "", "files: [/src/a.ts]\n")],
    ["undefined-citation", page("A", "[@s]")],
    ["duplicate-id", page("A", "", "sources:\n  - id: s\n  - id: s\n")],
    ["bad-frontmatter", page("A: b")],
    ["unreadable-page", "\0\0\0"],
    ["private-path", page("A", "`/cache/my copy/src/a.ts`")],
  ])("finds %s in %j", async (code, text) => {
    expect(await errors(repo, { [at("a")]: text })).toEqual([code]);
  });

  it.each([
    ...["claude", "x/AGENTS", "Claude.local"].map((name) => [name, "instruction-file"]),
    ...[
      "Home",
      "Guides/two",
      "nul",
      "aux/a",
      "a:b",
      "a./b",
      "a\tb",
      "home.md/a",
      "notes/a",
      "x".repeat(300),
    ].map((name) => [name, "bad-name"]),
    ["build/a", "ignored-page"],
  ])("refuses the name %j", async (name, code) => {
    expect(await errors(repo, { [at(name)]: page("A") })).toEqual([code]);
  });

  it("refuses names that differ only in how an accent is stored", async () => {
    expect(await errors(repo, { [at("\u00e9")]: "a", [at("e\u0301")]: "b" })).toContain("bad-name");
  });

  it.each([
    ["topics:\n  - slug: a\n    parents: [b]\n  - slug: b\n    parents: [A]\n", "(a > b > a)"],
    ["# Topics\na:\n  parents: [a]\n", "(a > a)"],
    ["topics: [\n", "not valid"],
    ["topics:\n  - title: A\n", "no slug"],
  ])("refuses the topics %j", async (text, words) => {
    expect((await check(repo, { [TOPICS]: text })).errors[0].message).toContain(words);
  });

  it("only warns of an ignored file that exists", async () => {
    const result = await check(repo, { [at("a")]: page("A", "[[build/out.js]] [[build/]]") });
    expect([result.errors, codes(result.warnings)]).toEqual([[], ["ignored-file", "ignored-file"]]);
  });

  it("knows files that a sparse checkout leaves out", async () => {
    const sparse = wikiWith();
    sparse.git("sparse-checkout", "set", "--no-cone", "/.almanac/");
    expect(sparse.has("Makefile")).toBe(false);
    expect(await errors(sparse, { [at("a")]: page("A", "[[src/a.ts]] [[Makefile]]") })).toEqual([]);
  });
});

describe("old defects", () => {
  const defects = "[[nowhere]] [gone](../../src/gone.ts) [@s] /cache/my copy";
  const old = page("Old", defects, "summary: a: b\nnote: `c\n");
  const cycle = "a:\n  parents: [a]\n";
  const repo = wikiWith({
    [at("old")]: old,
    [at("agents")]: page("Agents"),
    [at("x/leaf")]: page("Leaf"),
    [at("z/user")]: page("User", "[[leaf]]", `files: [${PAGES}/x/]\n`),
    [TOPICS]: cycle,
  });

  it.each([
    ["lines shift", { [at("old")]: old.replace("title", "topics: [a]\ntitle") }],
    ["one fault hid another", { [at("old")]: old.replace("a: b", "a") }],
    ["the page moves", { [at("old")]: null, [at("deep/new")]: old }],
    ["topics grow", { [TOPICS]: `${cycle}b:\n  parents: [a]\n` }],
    ["a page has an awkward name", { [at("agents")]: page("Agents", "Some more text.") }],
  ])("do not block when %s", async (_, files) => {
    expect(await errors(repo, files)).toEqual([]);
  });

  it("do not excuse new ones", async () => {
    const text = `${old.replace("title: Old", "title: O: ld")}[[other]]\n`;
    expect(await errors(repo, { [at("old")]: text })).toEqual(["bad-frontmatter", "broken-link"]);
  });

  it("do not include what a deletion or a twin does to another page", async () => {
    expect(await errors(repo, { [at("x/leaf")]: null })).toEqual(["dead-file", "broken-link"]);
    expect((await check(repo, { [at("y/leaf")]: page("Twin") })).errors).toMatchObject([
      { path: at("z/user"), line: 8, message: expect.stringContaining("x/leaf or y/leaf") },
    ]);
  });
});

describe("links to headings", () => {
  const repo = wikiWith({
    [at("queue")]: page("Queue", '## Retries\n\nFive.\n\n<a id="limit"></a>'),
    [at("user")]: page("User", "See [[queue#retries]], and [[queue#long-gone]]."),
  });

  it.each([
    ["[[queue#retries]] [a](queue.md#limit) [b](#a) [[queue#Retries]]", []],
    ["[[queue#backoff]]", ["broken-link"]],
    ["[a](queue.md#backoff)", ["broken-link"]],
    ["[a](#backoff)", ["broken-link"]],
  ])("judges %s as health does", async (body, expected) => {
    expect(await errors(repo, { [at("a")]: page("A", body) })).toEqual(expected);
  });

  it("finds the link in an untouched page that a renamed heading breaks", async () => {
    const { errors } = await check(repo, { [at("queue")]: page("Queue", "## Attempts\n\nFive.") });
    expect(errors).toMatchObject([{ path: at("user"), message: expect.stringContaining("#retries") }]);
  });

  it("lets an old dead one stay, or be repeated", async () => {
    const body = "See [[queue#retries]], and [[queue#long-gone]]. Again: [[queue#long-gone]].";
    expect(await errors(repo, { [at("user")]: page("User", body) })).toEqual([]);
  });
});

describe("review", () => {
  const words = (stem) => Array.from({ length: 30 }, (_, n) => stem + n).join(" ");
  const repo = wikiWith({
    [at("long")]: page("Long", words("old")),
    [at("fixed")]: page("Fixed", "Text.", "locked: true\n"),
    [at("cited")]: page("Cited", "Text.", "files: [src/a.ts]\n"),
  });

  it.each([
    [["page-deleted"], "home", null],
    [["text-lost"], "long", page("Long", "Short.")],
    [["text-lost"], "long", page("Long", words("new"))],
    [["page-locked"], "fixed", page("Fixed", "Text.")],
    [[], "long", page("Long", `${words("new")} ${words("old")}`)],
    [[], "home", page("Home", "Other words.")],
  ])("gives %j for an edit to %s", async (expected, name, text) => {
    expect(codes((await check(repo, { [at(name)]: text })).review)).toEqual(expected);
  });

  const RULES = [
    "The worker retries a failed webhook five times, because receivers restart slowly.",
    "It waits twice as long before each new attempt, and adds some jitter.",
    "Never retry a refund, since the bank would pay it twice.",
  ];
  const JAPANESE = "返金は再試行しない。銀行が二重に支払うからである。";
  const prose = wikiWith({
    [at("rules")]: page("Rules", RULES.join("\n\n"), "topics: [billing]\n"),
    [at("line")]: page("Line", RULES[2]),
    [at("japanese")]: page("Japanese", JAPANESE),
  });

  it.each([
    ["other sentences of the same words", "rules", RULES.join(" ").split(" ").sort().join(" ")],
    ["its text in a comment", "rules", `<!--\n${RULES.join("\n")}\n-->`],
    ["its last third alone, and padding", "rules", `${RULES[2]}\n\n${words("pad")}`],
    [
      "another sentence of the same length",
      "line",
      "Always log an invoice, as the auditors ask for it later.",
    ],
    ["another Japanese sentence", "japanese", "請求書は毎月送る。監査人が記録を求めるためです。"],
  ])("holds a page that is left with %s", async (_, name, body) => {
    expect(codes((await check(prose, { [at(name)]: page(name, body) })).review)).toEqual(["text-lost"]);
  });

  it.each([
    [
      "reordered as a list, with emphasis",
      "rules",
      RULES.map((rule) => `- **${rule}**`)
        .reverse()
        .join("\n"),
    ],
    ["corrected in each sentence", "rules", RULES.join(" ").replace(/five|twice|some/g, "more")],
    ["cut by a third", "rules", RULES.slice(0, 2).join("\n")],
    ["reworded a little", "line", RULES[2].replace("since", "as")],
    ["extended in Japanese", "japanese", `${JAPANESE}請求書は毎月送る。`],
  ])("passes a page that is %s", async (_, name, body) => {
    expect((await check(prose, { [at(name)]: page(name, body) })).review).toEqual([]);
  });

  const LISTING = `\`\`\`\n${words("code")}\n\`\`\``;
  const rows = (count) =>
    Array.from({ length: count }, (_, at) => `- Port ${at} is open to the office network only.`).join("\n");
  const mixed = wikiWith({
    [at("listing")]: page("Listing", `${RULES.join(" ")}\n\n${LISTING}`),
    [at("intro")]: page("Intro", `${RULES[2]}\n\n${LISTING}`),
    [at("ports")]: page("Ports", rows(30)),
  });

  it.each([
    ["every sentence beside a long listing", ["text-lost"], "listing", `Nothing is retried.\n\n${LISTING}`],
    ["most rows that resemble each other", ["text-lost"], "ports", rows(2)],
    ["the one sentence above a listing", [], "intro", `This is the sender.\n\n${LISTING}`],
    ["a few rows that resemble each other", [], "ports", rows(20)],
  ])("judges the loss of %s", async (_, expected, name, body) => {
    expect(codes((await check(mixed, { [at(name)]: page(name, body) })).review)).toEqual(expected);
  });

  it("holds a run that takes most pages out of their topics", async () => {
    const pages = (names, keys) =>
      Object.fromEntries([...names].map((name) => [at(name), page(name, "Text.", keys)]));
    const tagged = wikiWith(pages("abcde", "topics: [billing]\n"));
    expect((await check(tagged, pages("abc", ""))).review).toEqual([]);
    expect(codes((await check(tagged, pages("abcd", ""))).review)).toEqual(Array(4).fill("topics-lost"));
  });

  it("warns of a page that leaves all its topics", async () => {
    const { warnings } = await check(prose, { [at("rules")]: page("Rules", RULES.join("\n\n")) });
    expect(warnings).toEqual([{ code: "topics-dropped", message: expect.stringContaining("billing") }]);
  });

  const MONEY =
    "  - slug: money\n    description: All that moves money between us, the bank and our customers.\n";
  const TREE = `topics:\n${MONEY}  - slug: billing\n    parents: [money]\n`;
  const filed = wikiWith({ [TOPICS]: TREE });

  it.each([
    ["the topics money, billing", null],
    ["the topics money, billing", "topics: []\n"],
    ["the topics money, billing", TREE.replaceAll("money", "house").replace("billing", "kitchen")],
    ["the topic billing", `topics:\n${MONEY}`],
    ["most of its topics' parents", `topics:\n${MONEY}  - slug: billing\n`],
    ["most of its text", "topics:\n  - slug: money\n  - slug: billing\n    parents: [money]\n"],
  ])("holds a topics.yaml that loses %s", async (what, text) => {
    expect((await check(filed, { [TOPICS]: text })).review).toEqual([
      { code: "topics-lost", path: TOPICS, message: expect.stringContaining(`loses ${what};`) },
    ]);
  });

  it.each([
    `${TREE}  - slug: refunds\n    parents: [billing]\n`,
    "billing:\n  parents: [money]\nmoney:\n  description: All that moves money between us, the bank and our customers.\n",
  ])("passes a topics.yaml that keeps them: %j", async (text) => {
    expect((await check(filed, { [TOPICS]: text })).review).toEqual([]);
  });

  it("warns of dropped sources", async () => {
    expect((await check(repo, { [at("cited")]: page("Cited", "Text.") })).warnings).toEqual([
      { code: "sources-dropped", message: expect.stringContaining("src/a.ts") },
    ]);
  });

  it("holds the conventions of almanac/, where two pages can share an id", async () => {
    const plain = createRepo({ "almanac/README.md": "A.", "almanac/topics.yaml": "", "almanac/x.md": "X." });
    const result = await check(plain, { "almanac/README.md": "A. B.", "almanac/x/README.md": "Y." });
    expect(codes(result.review)).toEqual(["conventions-changed"]);
    expect(codes(result.errors)).toEqual(["duplicate-id", "duplicate-id"]);
  });
});

it.each([
  ["Never retry refunds ever.", "Always retry payments twice.", ["text-lost"]],
  ["Never retry refunds ever.", "Never retry refunds twice.", []],
  ["We retry five times.", "We retry three times.", []],
  ["Some text.", "Always retry payments twice.", []],
])("judges a page that said %j and now says %j", async (before, after, expected) => {
  const repo = wikiWith({ [at("a")]: page("A", before) });
  expect(codes((await check(repo, { [at("a")]: page("A", after) })).review)).toEqual(expected);
});

it("holds a run that archives more than half of the pages, and more than three", async () => {
  const pages = (names, keys) =>
    Object.fromEntries([...names].map((name) => [at(name), page(name, "Text.", keys)]));
  const archive = async (all, some) =>
    codes((await check(wikiWith(pages(all, "")), pages(some, "status: archived\n"))).review);
  expect(await archive("abc", "abc")).toEqual([]);
  expect(await archive("abcdefg", "abcd")).toEqual([]);
  const deprecated = await check(wikiWith(pages("abcdef", "")), pages("abcd", "status: deprecated\n"));
  expect(codes(deprecated.review)).toEqual(Array(4).fill("pages-archived"));
  expect(await archive("abcdef", "abcd")).toEqual(Array(4).fill("pages-archived"));
});

it("passes [[toc]], refuses a missing block, and names a missing file as the target", async () => {
  const body = "[[toc]]\n\n[[TOC]] [[home#^nope]] [[src/a b.ts]]";
  const found = (await check(wikiWith(), { [at("a")]: page("A", body) })).errors;
  expect(found.map(({ code, target }) => [code, target]).sort()).toEqual([
    ["broken-link", undefined],
    ["dead-file", "src/a b.ts"],
  ]);
});

describe("a page that supersedes others", () => {
  const pages = (names, keys = "") =>
    Object.fromEntries([...names].map((name) => [at(name), page(name, "Text.", keys)]));
  const superseding = (...names) => ({
    [at("next")]: page("Next", "Text.", `supersedes: [${names.join(", ")}]\n`),
  });
  const held = async (repo, files) =>
    (await check(repo, files)).review.map(({ code, path }) => `${code} ${path}`);

  it("is held if it retires most of the wiki, and old retirements do not count", async () => {
    expect(await held(wikiWith(pages("abcdef")), superseding(..."abcd"))).toEqual(
      [..."abcd"].map((name) => `pages-archived ${at(name)}`),
    );
    expect(await held(wikiWith(pages("abcdef")), superseding(..."abc"))).toEqual([]);
    expect(
      await held(wikiWith({ ...pages("abcdef"), ...superseding(..."abcd") }), superseding(..."abcde")),
    ).toEqual([]);
  });

  it("is held if it retires a locked or an included page", async () => {
    const repo = wikiWith({
      ...pages("a", "locked: true\n"),
      ".almanac/config.json": '{ "include": ["docs"] }',
      "docs/guide.md": "# Guide\n",
    });
    expect(await held(repo, superseding("a", "docs/guide"))).toEqual([
      `page-locked ${at("a")}`,
      "included-retired docs/guide.md",
    ]);
  });

  it("lets those pages cite files that are gone", async () => {
    const edit = { [at("a")]: page("a", "Text. [[src/gone.ts]]") };
    expect(await errors(wikiWith(pages("a")), edit)).toEqual(["dead-file"]);
    expect(await errors(wikiWith({ ...pages("a"), ...superseding("a") }), edit)).toEqual([]);
  });
});
