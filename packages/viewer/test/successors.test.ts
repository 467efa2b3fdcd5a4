import { expect, test } from "vitest";
import { successorsFirst } from "../client/search/successors.js";

const entry = (id, by?) => ({
  id,
  title: id,
  summary: "",
  retired: by && { status: "superseded", by, current: [] },
});
const PAGES = [
  entry("a", ["b"]),
  entry("b", ["c"]),
  entry("c"),
  entry("x"),
  entry("hen", ["egg"]),
  entry("egg", ["hen"]),
];

test.each([
  ["x a", "x c a"],
  ["a x b c", "c b a x"],
  ["hen egg", "egg hen"],
  ["x c", "x c"],
])("the hits %s are shown as %s", (found, shown) => {
  const hits = found.split(" ").map((id) => entry(id));
  expect(successorsFirst(hits, PAGES).map(({ id }) => id)).toEqual(shown.split(" "));
});
