import { expect, test } from "vitest";
import { createProject, PAGES, page } from "../../../../test-support/wiki.js";
import { createGitRepository } from "../../../git-repository/src/index.js";
import { viewTree } from "../../src/project/files/tree-view.js";
import { namesOf, openWiki } from "../../src/read/open.js";
import { findTwins, shinglesOf } from "../../src/workflows/garden/duplicates.js";
import { follow } from "../../src/workflows/garden/follow-moves.js";
import { findMovedPaths } from "../../src/workflows/garden/moved-paths.js";

const prose = (seed, length) => Array.from({ length }, (_, at) => `${seed}${at}`).join(" ");

test("an edited copy is a near-duplicate; a shared paragraph or a short page is not", () => {
  const texts = [prose("a", 200), `${prose("a", 40)} ${prose("b", 160)}`, `${prose("a", 180)} and more`];
  const all = [...texts, "To be written.", "To be written."].map(shinglesOf);
  expect(findTwins(all, () => true)).toMatchObject([{ first: 0, second: 2 }]);
  expect(findTwins(all, () => false)).toEqual([]);
});

test("references follow where there is exactly one candidate, and no other byte changes", async () => {
  const repo = createProject({
    [`${PAGES}/ops/deploy.md`]: page("Deploy"),
    [`${PAGES}/a/setup.md`]: page("Setup"),
    [`${PAGES}/b/setup.md`]: page("Setup"),
  });
  const repository = createGitRepository();
  const wiki = await openWiki({ repository }, repo.dir);
  const known = findMovedPaths(viewTree(repository, wiki.project, new Map()), wiki.stamps.keys());
  const trail = { ...known, layout: wiki.project, resolve: namesOf(wiki).resolve };
  const text = (file, dir) =>
    page(
      "Billing",
      `[[${file}|it]] [it](../../${file}#L1) \`${file}:1\` [[${dir}/deploy#top]] [go](${dir}/deploy.md) [[old/setup]]`,
      `files: [${file}] # kept\nsources:\n  - { id: r, type: file, path: "${file}" }\n`,
    ).replaceAll("\n", "\r\n");
  const dead = ["src/Retry.ts"];

  const after = follow(text(dead[0], "old"), `${PAGES}/billing.md`, trail, dead, new Set(dead));

  expect(after).toBe(text("src/retry.ts", "ops"));
});
