import { createSqliteIndex } from "@codealmanac/sqlite-index";
import { expect, test } from "vitest";
import { createRepo } from "../../../test-support/repo.js";
import { createCore } from "../../core/src/index.js";
import { createGitRepository } from "../../git-repository/src/index.js";

function wikiOf(pages) {
  const files = Object.entries(pages).map(([id, text]) => [`.almanac/pages/${id}.md`, text]);
  const { dir } = createRepo(Object.fromEntries(files));
  const ports = { repository: createGitRepository(), index: createSqliteIndex(), harnessAdapters: [] };
  return async (query, limit) => {
    const used = [];
    const onCorrection = (correction) => used.push(correction.used);
    const hits = await createCore(ports).wiki.search({ cwd: dir, query, limit, onCorrection });
    return { hits, used, ids: hits.map(({ id }) => id) };
  };
}

const spelled = wikiOf({
  a: "The configuration of rendering has a palette, a lock file and retries. Документ. A trash bin.",
  b: "It may crash.",
});

test.each([
  ["confguration", "configuration"],
  ["configuratoin", "configuration"],
  ["rendring", "rendering"],
  ["erndering", "rendering"],
  ["pallete", "palette"],
  ["retires", "retries"],
  ["lockfile", "lock file"],
  ["докмент", "документ"],
])("%s is taken for %s", async (typed, word) => {
  expect(await spelled(typed)).toMatchObject({ used: [word], ids: ["a"] });
});

test.each(['"rendring"', "crash", "palette -crsh", "bun", "rendring_loop", "xylophone", "A note.\nrendring"])(
  "%j is not corrected",
  async (query) => {
    expect((await spelled(query)).used).toEqual([]);
  },
);

const filler = "Other words go here. ".repeat(30);

// In each, the page that should win would lose a tie.
test.each([
  ["stand together", { a: `apple ${filler} pie`, b: `apple pie ${filler}` }],
  ["are its title", { a: `# Notes\n\napple pie apple pie ${filler}`, b: `# Apple pie\n\n${filler}` }],
  [
    "lead to it from another page",
    { a: "An apple pie.", b: "An apple pie.", c: `For apple pie see [[b]]. ${filler}` },
  ],
])("a page ranks higher when the words %s", async (_, pages) => {
  expect((await wikiOf(pages)("apple pie")).ids[0]).toBe("b");
});

test("a word that most pages hold still counts", async () => {
  const search = wikiOf({ a: "plum other", b: "plum apple", c: "apple", d: "apple", e: "apple" });
  const [first, second] = (await search("plum apple")).hits;
  expect(first.id).toBe("b");
  expect(first.score).toBeGreaterThan(second.score * 1.1);
});

test("there are ten hits unless asked, and a longer list begins with them", async () => {
  const pages = Array.from({ length: 30 }, (_, n) => [`p${n}`, `apple ${"pad ".repeat(n)}`]);
  const search = wikiOf(Object.fromEntries(pages));
  const { hits } = await search("apple", 50);
  expect(hits).toHaveLength(30);
  expect((await search("apple")).hits).toEqual(hits.slice(0, 10));
  expect(hits.at(-1).score).toBeGreaterThan(0);
});

test("a word of thousands of letters is found as it is, and hides no other", async () => {
  const long = "aB".repeat(12_000);
  const search = wikiOf({ long: `${long} ${"RETRY".repeat(20_000)}`, plain: "It retries." });
  expect((await search(long)).ids).toEqual(["long"]);
  expect((await search("retry")).ids).toContain("plain");
});
