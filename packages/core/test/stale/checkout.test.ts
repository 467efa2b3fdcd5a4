import { readFileSync, renameSync, rmSync } from "node:fs";
import { afterEach, expect, test, vi } from "vitest";
import { appOver, marksIn, wrapGit } from "../../../../test-support/staleness.js";
import { createProject, failure, PAGES, page } from "../../../../test-support/wiki.js";
import { createGitRepository } from "../../../git-repository/src/index.js";

afterEach(() => vi.unstubAllEnvs());

async function checkoutOf(repo, options) {
  const repository = createGitRepository();
  return repository.history.open(await repository.locate(repo.dir), options);
}

const hiding = createProject({ ".gitignore": "dist\n" });
hiding.git("update-index", "--assume-unchanged", "note.md");
const HEAD = hiding.git("rev-parse", "HEAD").trim();

test.each([
  ["head", "rev-parse", []],
  ["commits", "rev-list", []],
  ["changes", "diff-tree", [[HEAD], {}]],
  ["differences", "diff-tree", [[{ from: HEAD, to: HEAD }]]],
  ["messages", "rev-list", [[HEAD]]],
  ["lookup", "cat-file", [[`${HEAD}:note.md`]]],
  ["read", "cat-file", [[HEAD], 1000, () => {}]],
  ["files", "--others", []],
  ["uncommitted", "status", []],
  ["uncommitted", "--stage", []],
  ["uncommitted", "update-index", []],
  ["absentByDesign", "check-ignore", [["dist/a.js"]]],
  ["absentByDesign", "--stage", [["dist/a.js"]]],
])("the signal ends `%s`, and a Git that hangs in `%s`", async (method, word, args) => {
  const pidFile = hiding.path(`.git/hanging ${method} ${word}`);
  wrapGit(`case "$*" in *${word}*) trap '' TERM; echo $$ > '${pidFile}'; exec sleep 600;; esac`);
  const controller = new AbortController();
  const ended = failure((await checkoutOf(hiding, { signal: controller.signal }))[method](...args));
  const readPid = () => Number(/^(\d+)\n/.exec(readFileSync(pidFile, "utf8"))[1]);
  const pid = await vi.waitFor(readPid, { timeout: 60_000, interval: 5 });
  controller.abort(new Error("out of time"));
  expect((await ended).message).toBe("out of time");
  await vi.waitFor(() => expect(() => process.kill(pid, 0)).toThrow("ESRCH"), { timeout: 4000, interval: 5 });
});

test("a read whose Git hangs answers that it did not check", async () => {
  wrapGit("trap '' TERM; exec sleep 600");
  vi.stubEnv("CODEALMANAC_STALE_WAIT", "0.1");
  expect((await marksIn(hiding.dir)).notChecked).toContain("longer than a read may");
});

test("the files are the same before and after staging", async () => {
  const repo = createProject();
  rmSync(repo.path("note.md"));
  repo.write({ "new.ts": "" });
  const files = async () => (await (await checkoutOf(repo)).files()).sort();
  const before = await files();
  expect(before).toEqual([".almanac/README.md", `${PAGES}/billing.md`, "new.ts", "src/retry.ts"]);
  repo.git("add", "-A");
  expect(await files()).toEqual(before);
});

test("blobs over the limit are passed over, and the others are handed over once", async () => {
  const files = { a: "a", b: "b".repeat(2000), c: "c", d: "d".repeat(2000), e: "e" };
  const repo = createProject(files);
  const blobs = repo
    .git("rev-parse", ...Object.keys(files).map((path) => `HEAD:${path}`))
    .trim()
    .split("\n");
  const received = [];
  await (await checkoutOf(repo)).read(blobs, 1000, (_, bytes) => received.push(String(bytes)));
  expect(received).toEqual(["a", "c", "e"]);
});

test("an adapter without `history.open` gives the same verdicts, less the commits' subjects", async () => {
  const lines = (name) =>
    Array.from({ length: 10 }, (_, at) => `export const ${name}${at} = ${at};\n`).join("");
  const citing = (name, body, files) => ({
    [`${PAGES}/${name}.md`]: page(name, body, `files: [${files}]\n`),
  });
  const repo = createProject({
    ".gitignore": "dist\n",
    "src/moved.ts": lines("moved"),
    "src/loose.ts": lines("loose"),
    "src/later.ts": "sendLater();\nkeep();\n",
    "old/a.ts": "inOldFolder();\n",
    "older/deep/a.ts": "other();\n",
    ...citing("value", "`MAX_ATTEMPTS` is 5.", "src/retry.ts, dist/a.js"),
    ...citing("uncited", "It calls `sendLater` and `outsideApi`.", ""),
    ...citing("moved", "See `moved3`.", "src/moved.ts"),
    ...citing("loose", "See `loose3`.", "src/loose.ts"),
    ...citing("folder", "See [the folder](../../old/).", "old/"),
    ...citing("mentioned", "It lives in `older/deep`, and not in `never/there`.", ""),
  });
  repo.commit({ "src/retry.ts": "export const MAX_ATTEMPTS = 3;\n", "src/later.ts": "keep();\n" });
  renameSync(repo.path("src/moved.ts"), repo.path("src/here.ts"));
  for (const folder of ["old", "older"]) rmSync(repo.path(folder), { recursive: true });
  repo.commit();
  renameSync(repo.path("src/loose.ts"), repo.path("src/there.ts"));

  for (const leads of [false, true]) {
    const stale = (hasOpen) => appOver({ hasOpen, hasMemory: false }).wiki.stale({ cwd: repo.dir, leads });
    const [full, basic] = [await stale(true), await stale(false)];
    expect(full.map(({ id }) => id).sort()).toEqual([
      "folder",
      "loose",
      "mentioned",
      "moved",
      "uncited",
      "value",
    ]);
    const bare = (pages) =>
      pages.map(({ id, reasons }) => [id, reasons.map(({ subject: _, message: __, ...rest }) => rest)]);
    expect(bare(basic)).toEqual(bare(full));
  }
});
