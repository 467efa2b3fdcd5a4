import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { contextText } from "@codealmanac/core";
import { afterEach, expect, test, vi } from "vitest";
import { createFolder, createRepo } from "../../../../test-support/repo.js";
import { appOver } from "../../../../test-support/staleness.js";
import { createProject, PAGES, page } from "../../../../test-support/wiki.js";
import { createGitRepository } from "../../../git-repository/src/index.js";
import { createSqliteIndex } from "../../../sqlite-index/src/index.js";
import { MOST_FILE_BYTES } from "../../../staleness/src/code/disk.js";
import { openVerdictCache } from "../../src/features/stale/verdict-cache.js";
import { openWiki } from "../../src/read/open.js";

afterEach(() => vi.restoreAllMocks());

const PAGE = `${PAGES}/retry.md`;
const CODE = "export const MAX_ATTEMPTS = 5;\n";
const projectWith = (text = "`MAX_ATTEMPTS` is 5.", code = CODE) =>
  createProject({ "src/retry.ts": code, [PAGE]: page("Retry", text, "files: [src/retry.ts]\n") });
const reasonsIn = async ({ dir }, more = {}) =>
  (await appOver().wiki.stale({ cwd: dir, ...more })).flatMap(({ reasons }) => reasons);
/** No verdict is kept on a file that has only just changed. */
const letFilesAge = () =>
  vi.spyOn(Date, "now").mockImplementation(() => performance.timeOrigin + performance.now() + 5000);

test("deepening a shallow clone shows what it hid", async () => {
  const origin = projectWith();
  origin.commit({ "src/retry.ts": CODE.replace("5", "3") });
  const clone = createFolder();
  clone.git("clone", "-q", "--depth=1", pathToFileURL(origin.dir).href, ".");
  expect(await reasonsIn(clone)).toEqual([]);
  clone.git("fetch", "-q", "--unshallow");
  expect(await reasonsIn(clone)).toMatchObject([{ was: "5", now: "3" }]);
});

test("a reason holds no secret of the code or of a commit's subject", async () => {
  const token = ["ghp", "Zq8vT2mXr5LkB9nWc4YhJ7dFs3GpA6eUo1Ri"].join("_");
  const repo = projectWith("`API_KEY` is `changeme`.", 'export const API_KEY = "changeme";\n');
  writeFileSync(repo.path("src/retry.ts"), `export const API_KEY = "${token}";\n`);
  const uncommitted = await reasonsIn(repo);
  expect(uncommitted).toMatchObject([{ now: expect.stringContaining("‹redacted-") }]);
  repo.git("commit", "-qam", `Use ${token}`);
  const committed = await reasonsIn(repo);
  expect(committed).toMatchObject([{ subject: expect.stringContaining("Use ‹redacted-") }]);
  expect(JSON.stringify([uncommitted, committed])).not.toContain(token.slice(4, 12));
  const caches = readdirSync(repo.path(".git/codealmanac")).filter((name) => name.includes(".db"));
  const cached = caches.map((name) => readFileSync(repo.path(".git/codealmanac", name), "latin1")).join();
  expect(cached).toContain("changeme");
  expect(cached).not.toContain(token.slice(4, 12));
});

test("a reason holds no secret of the page, and no part of one that a long subject ends in", async () => {
  const token = ["ghp", "Zq8vT2mXr5LkB9nWc4YhJ7dFs3GpA6eUo1Ri"].join("_");
  const repo = projectWith(`\`MAX_ATTEMPTS\` is 5 for _${token}_.`);
  writeFileSync(repo.path("src/retry.ts"), CODE.replace("5", "3"));
  repo.git("commit", "-qam", "word ".repeat(56) + token);
  const reasons = await reasonsIn(repo);
  expect(reasons).toMatchObject([
    { quote: expect.stringContaining("‹redacted-"), subject: expect.stringMatching(/word$/) },
  ]);
  expect(JSON.stringify(reasons)).not.toContain(token.slice(4, 12));
});

test("a name that is no page is passed over, unless the request is strict", async () => {
  const repo = projectWith();
  repo.commit({ "src/retry.ts": CODE.replace("5", "3") });
  expect(await reasonsIn(repo, { pages: ["Makefile", "typo.md", PAGE] })).toHaveLength(1);
  await expect(reasonsIn(repo, { pages: ["typo.md"], strict: true })).rejects.toMatchObject({
    code: "page-not-found",
  });
});

test("a section without `reasons` has its `staleReason` in its heading", () => {
  const section = {
    id: "a",
    heading: "",
    text: "Text.",
    stale: true,
    staleReason: "x is gone",
    corrections: [],
  };
  expect(contextText({ sections: [section] })).toBe("## a (stale: x is gone)\nText.");
  expect(contextText({ sections: [{ ...section, reasons: [] }] })).toBe("## a\nText.");
});

test("a name that moved into a submodule is found once that is checked out, and missed once it is edited away", async () => {
  const allowFile = ["-c", "protocol.file.allow=always"];
  const outer = projectWith("It stops at `MAX_ATTEMPTS`.");
  outer.git(...allowFile, "submodule", "add", "-q", createRepo({ "limits.ts": CODE }).dir, "lib/inner");
  outer.commit({ "src/retry.ts": "export {};\n" });
  const clone = createFolder();
  clone.git("clone", "-q", outer.dir, ".");
  const broken = async () => (await reasonsIn(clone)).filter(({ level }) => level === "broken");
  letFilesAge();
  await broken();
  clone.git(...allowFile, "submodule", "update", "-q", "--init");
  expect(await broken()).toEqual([]);
  writeFileSync(clone.path("lib/inner/limits.ts"), "export {};\n");
  expect(await broken()).toMatchObject([{ target: "MAX_ATTEMPTS" }]);
});

test("a cited file that is saved as UTF-16 has lost no name", async () => {
  const repo = projectWith("It stops at `MAX_ATTEMPTS`.");
  writeFileSync(repo.path("src/retry.ts"), `\ufeff${CODE}`, "utf16le");
  repo.git("commit", "-qam", "Save as UTF-16");
  expect(await reasonsIn(repo)).toEqual([]);
  repo.commit({ "notes.txt": "more" });
  expect(await reasonsIn(repo)).toEqual([]);
});

test("no verdict is kept on a page that was edited after the sweep", async () => {
  const repo = projectWith();
  const ports = { repository: createGitRepository(), index: createSqliteIndex() };
  async function isKept(afterSweep) {
    const wiki = await openWiki(ports, repo.dir);
    afterSweep();
    const cache = openVerdictCache(ports, wiki, wiki.project.tree);
    cache.keep(PAGE, { id: "retry", reasons: [], unreadable: [] }, { files: [PAGE], anyFile: false });
    const kept = cache.current([PAGE]).has(PAGE);
    cache.close();
    return kept;
  }
  const editAndAge = () => {
    writeFileSync(repo.path(PAGE), page("Retry", "Other words."));
    letFilesAge();
  };
  expect(await isKept(editAndAge)).toBe(false);
  expect(await isKept(() => {})).toBe(true);
});

test("new files are compared with a deleted one only up to a total size", async () => {
  const repo = projectWith();
  rmSync(repo.path("src/retry.ts"));
  writeFileSync(repo.path("src/tries.ts"), CODE);
  const renamedTo = async () => (await reasonsIn(repo)).find(({ kind }) => kind === "file-gone").renamedTo;
  expect(await renamedTo()).toBe("src/tries.ts");
  for (const name of ["a.log", "b.log"]) writeFileSync(repo.path(name), Buffer.alloc(MOST_FILE_BYTES, "x"));
  expect(await renamedTo()).toBeUndefined();
});
