import { expect, test } from "vitest";
import { createFolder } from "../../../../test-support/repo.js";
import { habits, tellingCommits } from "../../src/workflows/build/history.js";
import { withoutNoise } from "../../src/workflows/build/messages.js";
import { documents, outline } from "../../src/workflows/build/tree.js";

const many = (count, make) => Array.from({ length: count }, (_, at) => make(at));
const commit = (message, files = []) => ({ hash: "a".repeat(40), date: "2024-01-01", message, files });

test("a huge folder is summarised, and does not crowd out a small one", () => {
  const files = [...many(50_000, (at) => `data/${at}.json`), "src/a/b.ts", "src/c.ts"];
  expect(outline(files).split("\n")).toEqual([
    expect.stringMatching(/^data\/ \(50000 in all, such as 0\.json/),
    "src/a/b.ts",
    "src/c.ts",
  ]);
  expect(outline(many(1000, (at) => `${at}.c`))).toMatch(/\nand 400 more$/);
});

test("decision records come before other documents, and licences are left out", () => {
  const files = ["docs/api.md", "docs/adr/1.md", "LICENSE.md", "README.md", "vendor/x/README.md", "a.ts"];
  const listed = documents(createFolder().dir, files).replace(/ \(.*/g, "");
  expect(listed).toBe("README.md\ndocs/adr/1.md\ndocs/api.md");
});

test("old reverts and explained commits outlast new noise, within a bound", () => {
  const text = tellingCommits([
    ...many(200, () => commit(`Bump x from 1 to 2\n\n${"notes ".repeat(300)}`)),
    ...many(2000, () => commit("Fix a typo")),
    commit('Revert "Add jitter"'),
    commit("Cap retries\n\nBecause the gateway bans a sixth.\n\nSigned-off-by: A <a@example.com>"),
  ]).join("");
  expect(text).toMatch(/Add jitter[\s\S]*gateway bans/);
  expect(text).not.toMatch(/Bump|example\.com/);
  expect(text.length).toBeLessThanOrEqual(50_000);
});

test("files that change together are found, but not through sweeps or deleted files", () => {
  const swept = many(20, (at) => `${at}.ts`);
  const commits = [
    ...many(3, () => commit("Edit", ["api.ts", "schema.sql", "gone.ts"])),
    ...many(5, () => commit("Format", swept)),
  ];
  const { together } = habits(commits, new Set(["api.ts", "schema.sql", ...swept]));
  expect(together).toEqual(["api.ts and schema.sql: 3 of their 3 commits"]);
});

test("a squash keeps what it explains, and loses its idle lines", () => {
  const items = [
    "wip",
    "fix typo",
    "fixup! Cap retries",
    "Address review comments",
    "Fix tests that leak ports",
  ];
  const message = `Cap retries (#7)\n\n${items.map((item) => `* ${item}`).join("\n\n")}\n\n---------\n\nCo-authored-by: A`;
  expect(withoutNoise(message)).toBe("Cap retries (#7)\n\n* Fix tests that leak ports");
});
