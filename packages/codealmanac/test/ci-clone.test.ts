import { expect, test } from "vitest";
import { createRepo } from "../../../test-support/repo.js";
import { createAppWith } from "../../../test-support/wiki.js";
import { openClone } from "../src/ci/clone.js";

const PATHS = [
  "README.md",
  "docs/a.md",
  "docs/conf.py",
  "docs/.hidden/a.md",
  "docs/node_modules/a.md",
  "openwiki/a.md",
  "openwiki/index.md",
  "openwiki/INSTRUCTIONS.md",
];

test.each([
  ["docs", ["docs/a.md"]],
  ["openwiki", ["openwiki/a.md", "openwiki/index.md"]],
  [".", ["README.md", "docs/a.md", "openwiki/a.md", "openwiki/index.md"]],
])("a job on the folder %s may publish only what a run may change", async (wiki, allowed) => {
  const repo = createRepo(Object.fromEntries(PATHS.map((path) => [path, "# Title\n"])));
  const { mayChange } = await openClone(createAppWith({ wiki }), repo.dir);
  expect(PATHS.filter(mayChange)).toEqual(allowed);
});
