import { expect, test } from "vitest";
import { cyclesOf, declareTopic, MAX_TOPICS_BYTES, readTopics, replaceTopic } from "../src/topics/index.js";

const read = (text) => readTopics(Buffer.from(text));
const many = (count, entry) => Array.from({ length: count }, (_, at) => entry(at)).join("");

test("`name` stands for `slug`, and edits keep it", () => {
  const text = "topics:\n  - name: systems\n  - name: editor\n    parents: [systems]\n";
  expect(read(text).problems).toEqual([]);
  expect(Object.fromEntries(read(text).parents)).toEqual({ systems: [], editor: ["systems"] });
  expect(replaceTopic(text, "systems", "os")).toBe(text.replaceAll("systems", "os"));
  expect(declareTopic(text, "ui", {})).toBe(`${text}  - name: ui\n`);
  expect([...read("topics:\n  - name: The editor\n    slug: ed\n").parents.keys()]).toEqual(["ed"]);
});

test.each([
  [
    "a list",
    (parents) => `# c\ntopics:\n${many(600, (at) => `  - slug: t${at}\n    parents: [${parents}]\n`)}`,
  ],
  ["a map", (parents) => many(600, (at) => `t${at}:\n  parents: [${parents}]\n`)],
])("a parent of very many topics is renamed and removed in %s", (_, text) => {
  expect(replaceTopic(text("a, b"), "a", "z")).toBe(text("z, b"));
  expect(replaceTopic(text("a, b"), "a", undefined)).toBe(text("b"));
});

test("repeats of a topic all go", () => {
  const text =
    "topics:\n  - a\n  - a\n  - slug: b\n    parents: [a, a, A, c, a, a]\n  - slug: c\n    parents:\n      - a\n      - a\n  - a\n";
  expect(replaceTopic(text, "a", undefined)).toBe(
    "topics:\n  - slug: b\n    parents: [c]\n  - slug: c\n    parents: []\n",
  );
});

test("a file over the limit is not read", () => {
  const padded = (size) => "topics: [a] #".padEnd(size, "x");
  expect([...read(padded(MAX_TOPICS_BYTES)).parents.keys()]).toEqual(["a"]);
  expect(read(padded(MAX_TOPICS_BYTES + 1)).problems).toEqual([{ message: "it is over 1 MB; shorten it" }]);
});

test("only the topics on a cycle have a way round", () => {
  const parents = new Map(
    Object.entries({ a: ["b"], b: ["c", "x"], c: ["a"], x: ["y"], y: ["y"], leaf: ["a"] }),
  );
  expect(cyclesOf({ parents }).map((way) => way.join(""))).toEqual(["abca", "bcab", "cabc", "yy"]);
  expect(cyclesOf({ parents }, "c")).toEqual([["c", "a", "b", "c"]]);
  const chain = new Map(Array.from({ length: 50_000 }, (_, at) => [`t${at}`, [`t${at + 1}`]]));
  expect(cyclesOf({ parents: chain })).toEqual([]);
});
