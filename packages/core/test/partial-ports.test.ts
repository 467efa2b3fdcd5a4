import { expect, test } from "vitest";
import { createRepo } from "../../../test-support/repo.js";
import { PAGES, page } from "../../../test-support/wiki.js";
import { createGitRepository } from "../../git-repository/src/index.js";
import { createSqliteIndex } from "../../sqlite-index/src/index.js";
import { healthInScope, listInScope, searchInScope } from "../src/features/multi-wiki/scoped-reads.js";

const FILES = {
  [`${PAGES}/old.md`]: page("Old", "See [[src/gone.ts]]."),
  [`${PAGES}/next.md`]: page("Next", "Text.", "supersedes: old\n"),
};
const realPorts = () => ({ repository: createGitRepository(), index: createSqliteIndex() });

test("a page that only its successor retires is retired for health too, with or without `statuses`", async () => {
  const cwd = createRepo(FILES).dir;
  const whole = realPorts();
  const read = (wiki, use) => whole.index.read(wiki, (view) => use({ ...view, statuses: undefined }));
  for (const ports of [whole, { ...whole, index: { read } }]) {
    expect(await listInScope(ports, { cwd })).toMatchObject([
      { id: "next" },
      { id: "old", retired: { by: ["next"] } },
    ]);
    expect((await healthInScope(ports, { cwd })).findings.map(({ code }) => code)).not.toContain("dead-file");
  }
});

test("`all` is refused where the repository cannot find wikis", async () => {
  const ports = realPorts();
  const repository = { ...ports.repository, filesMatching: undefined };
  await expect(
    healthInScope({ ...ports, repository }, { cwd: createRepo(FILES).dir, all: true }),
  ).rejects.toMatchObject({
    code: "usage",
    hint: expect.stringContaining("filesMatching"),
  });
});

test("a fault of the program in an added wiki is no warning", async () => {
  const ports = realPorts();
  const other = createRepo({ [`${PAGES}/other.md`]: page("Other") });
  const read = (wiki, use) =>
    wiki.stamps.has(`${PAGES}/other.md`)
      ? Promise.reject(new TypeError("a bug"))
      : ports.index.read(wiki, use);
  const request = { cwd: createRepo(FILES).dir, query: "text", also: [other.dir] };
  await expect(searchInScope({ ...ports, index: { read } }, request)).rejects.toThrow("a bug");
});
