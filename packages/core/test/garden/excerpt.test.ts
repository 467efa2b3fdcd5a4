import { expect, test } from "vitest";
import { createExcerpter } from "../../src/workflows/garden/excerpt.js";

const lines = (count, lineAt) => Array.from({ length: count }, (_, at) => lineAt(at)).join("\n");
const LIMIT = { signal: "value-changed", what: "LIMIT", was: "5", now: "6" };

test("a file of 45,000 lines that was rewritten gives the old and the new line, with their numbers", () => {
  const version = (word, limit) =>
    lines(45_000, (at) => (at === 30_000 ? `LIMIT = ${limit}` : `${word}(${at})`));
  const text = createExcerpter(version("old", 5), version("new", 6))(LIMIT).join("\n");
  expect(text).toMatch(
    /^@@ No diff, but the old version, from line 29998 @@\n[\s\S]*-LIMIT = 5\n[\s\S]*new version, from line 29998 @@\n[\s\S]*\+LIMIT = 6\n/,
  );
  expect(text.split("\n").length).toBeLessThan(40);
});

test("a name on every line is cut short, and a long line is left out whole", () => {
  const before = `oldName("${"x".repeat(500)}")\n${lines(3000, (at) => (at % 10 ? `keep(${at})` : `oldName(${at})`))}`;
  const text = createExcerpter(
    before,
    before.replaceAll("oldName", "newName"),
  )({ signal: "name-left", what: "oldName" }).join("\n");
  expect(text).toMatch(
    /^@@ -1 \+1 @@\n-\[This line is left out\.\]\n[\s\S]*more places with "oldName" are left out/,
  );
  expect(text.split("\n").length).toBeLessThan(100);
});

test("a member that left a long list is found without its key, whatever the line ends", () => {
  const list = (members) => `KINDS = [\n${members.map((each) => `  "${each}",\n`).join("")}]\n`;
  const members = Array.from({ length: 12 }, (_, at) => `kind${at}`);
  const [was, now] = [list(members), list(members.slice(0, -1))];
  const hunks = createExcerpter(
    was,
    now.replaceAll("\n", "\r\n"),
  )({ signal: "value-changed", what: "KINDS", was, now });
  expect(hunks.join().match(/^[-+].*/gm)).toEqual(['-  "kind11",']);
});
