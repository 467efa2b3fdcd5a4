import { readFileSync, writeFileSync } from "node:fs";
import { createSqliteIndex } from "@codealmanac/sqlite-index";
import { parsePage } from "@codealmanac/wiki-format";
import { expect, test } from "vitest";
import { createFolder } from "../../../test-support/repo.js";

const LAYOUT = { wikiDir: "almanac", pagesDir: "almanac" };

function wikiOf(pages, place = createFolder().path("index")) {
  const parsed = [];
  const files = () => ({
    places: [place],
    stamps: new Map(Object.entries(pages).map(([id, text]) => [`almanac/${id}.md`, text])),
    loadReader: async () => (path) => {
      parsed.push(path);
      return { page: parsePage(LAYOUT, path, Buffer.from(files().stamps.get(path))), references: [] };
    },
  });
  const search = (text) =>
    createSqliteIndex().read(files(), (view) => view.search({ text, limit: 10, includeArchive: false }));
  return {
    file: `${place}.db`,
    parsed,
    search,
    ids: async (text) => (await search(text)).map(({ id }) => id),
  };
}

const wiki = wikiOf({
  retry: "# Retry policy\n\nIntro.\n\n## Backoff\n\nFailed calls wait with jitter.",
  aside: "# Queues\n\nA policy on order. We retry sometimes.",
  camel: "Call `loadUserConfig` first.",
  loose: "The user may load a config.",
  snake: "See `parse_http_header` in 3.14.2, per ADR-0007.",
  cjk: "请求失败后会重试三次。캐시를 비웁니다",
  accents: "Le Café est FERMÉ. Ελλάδα",
});

test.each([
  ["retry policy", "retry"],
  ["why do we wait on a failed call, zebra?", "retry"],
  ["retries", "retry"],
  ["loadUserConfig", "camel"],
  ["load_user_config", "camel"],
  ["parseHttpHeader", "snake"],
  ["3.14.2", "snake"],
  ["adr-0007", "snake"],
  ["重试", "cjk"],
  ['"请求失败"', "cjk"],
  ["次", "cjk"],
  ["캐시", "cjk"],
  ["cafe ferme", "accents"],
  ["ΕΛΛΑΔΑ", "accents"],
  ['"policy on order"', "aside"],
  ["retry -jitter", "aside"],
  ["A pasted note.\nIt runs retry -jitter in a shell.", "retry"],
])("%j finds %s first", async (query, id) => {
  expect((await wiki.ids(query))[0]).toBe(id);
});

test("a hit has its heading and an excerpt", async () => {
  expect(await wiki.search("waiting")).toMatchObject([
    { heading: "Backoff", excerpt: "Failed calls wait with jitter." },
  ]);
  const [hit] = await wikiOf({ long: `${"filler ".repeat(200)}needle ${"filler ".repeat(200)}` }).search(
    "needle",
  );
  expect(hit.excerpt).toMatch(/^….{10,100} needle .{10,200}…$/);
});

test.each(['"', '""', "(", "*", "NEAR(", "AND", "title:", "^", "'; --", "\0", "\uD800", "\u0301", "-", "🙂"])(
  "%j is no syntax error",
  async (junk) => {
    expect(await wiki.ids(junk)).toEqual([]);
    expect(await wiki.ids(`jitter ${junk}`)).toContain("retry");
  },
);

test("only changed pages are read again", async () => {
  const pages = { a: "apple", b: "banana", c: "cherry" };
  const { ids, parsed } = wikiOf(pages);
  await ids("apple");
  pages.b = "mango";
  delete pages.c;
  expect(await ids("banana cherry")).toEqual([]);
  expect(await ids("mango")).toEqual(["b"]);
  expect(parsed.slice(3)).toEqual(["almanac/b.md"]);
});

test.each([
  ["garbage", () => Buffer.from("not a database ".repeat(99))],
  ["cut short", (bytes) => bytes.subarray(0, 5000)],
  ["damaged inside", (bytes) => bytes.fill(0xff, 12288)],
  ["of another format", (bytes) => bytes.fill(7, 60, 64)],
])("an index that is %s is rebuilt in place", async (_, damage) => {
  const { ids, file, parsed } = wikiOf({ a: "apple" });
  await ids("apple");
  writeFileSync(file, damage(readFileSync(file)));
  expect([await ids("apple"), await ids("apple")]).toEqual([["a"], ["a"]]);
  expect(parsed).toHaveLength(2);
});

test("search works where no index can be written", async () => {
  const { ids } = wikiOf({ a: "apple" }, createFolder({ file: "" }).path("file/index"));
  expect(await ids("apple")).toEqual(["a"]);
});
