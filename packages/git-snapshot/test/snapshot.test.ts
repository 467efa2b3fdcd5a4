import { chmodSync, readFileSync, rmSync, symlinkSync, utimesSync, writeFileSync } from "node:fs";
import { afterEach, expect, test, vi } from "vitest";
import { createFolder, createRepo } from "../../../test-support/repo.js";
import { changedPaths, takeSnapshot } from "../src/index.js";

afterEach(() => vi.unstubAllEnvs());

async function during(repo, act) {
  const before = await takeSnapshot(repo.dir);
  act();
  return changedPaths(before, await takeSnapshot(repo.dir));
}

function dirtyRepo() {
  const repo = createRepo({ clean: "1", dirty: "1" });
  repo.write({ dirty: "2", untracked: "1" });
  return repo;
}

const ODD = [" a b", '"q\\', "line\nbreak\r", "日本/é"];

test.each([
  ["nothing", () => {}, []],
  ["a second edit", (r) => r.write({ dirty: "3" }), ["dirty"]],
  ["a revert", (r) => r.write({ dirty: "1" }), ["dirty"]],
  ["a delete", (r) => r.git("clean", "-f"), ["untracked"]],
  ["a rename", (r) => r.git("mv", "clean", "moved"), ["clean", "moved"]],
  ["a mode change", (r) => chmodSync(r.path("dirty"), 0o755), ["dirty"]],
  ["a link", (r) => symlinkSync("nowhere", r.path("link")), ["link"]],
  ["committing what was dirty", (r) => r.commit(), []],
  ["a committed edit", (r) => r.commit({ clean: "2" }), ["clean"]],
  ["unstaging", (r) => r.git("rm", "--cached", "clean"), []],
  ["odd names", (r) => r.write(Object.fromEntries(ODD.map((name) => [name, "x"]))), ODD],
])("%s", async (_, act, expected) => {
  const repo = dirtyRepo();
  expect(await during(repo, () => act(repo))).toEqual(expected);
});

test.each(["sha1", "sha256"])("a first commit under autocrlf is no change (%s)", async (format) => {
  const repo = createFolder({ text: "a\r\n", big: Buffer.alloc(5_000_000) });
  repo.git("init", "-q", `--object-format=${format}`);
  repo.git("config", "core.autocrlf", "true");
  symlinkSync("text", repo.path("link"));
  expect(await during(repo, () => repo.write({ big: Buffer.alloc(5_000_000, 1) }))).toEqual(["big"]);
  expect(await during(repo, () => repo.commit())).toEqual([]);
});

test.each(["--assume-unchanged", "--skip-worktree"])("sees through %s", async (flag) => {
  const repo = dirtyRepo();
  repo.git("update-index", flag, "clean");
  expect(await during(repo, () => repo.write({ clean: "2" }))).toEqual(["clean"]);
  expect(await during(repo, () => rmSync(repo.path("clean")))).toEqual(["clean"]);
});

test("looks inside a submodule that is already dirty", async () => {
  const repo = createRepo();
  repo.git("-c", "protocol.file.allow=always", "submodule", "add", createRepo({ a: "1" }).dir, "sub");
  repo.commit({ "sub/a": "2" });
  expect(await during(repo, () => repo.write({ "sub/a": "3" }))).toEqual(["sub/a"]);
  expect(await during(repo, () => repo.git("-C", "sub", "commit", "-am", "x"))).toEqual([]);
});

test("works in a linked work tree, whatever a hook's variables say", async () => {
  const repo = dirtyRepo();
  const linked = createFolder();
  repo.git("worktree", "add", linked.dir);
  vi.stubEnv("GIT_DIR", createRepo().path(".git"));
  vi.stubEnv("GIT_INDEX_FILE", repo.path("no-index"));
  expect((await takeSnapshot(linked.dir)).files.size).toBe(0);
  expect(await during(linked, () => linked.write({ clean: "2" }))).toEqual(["clean"]);
});

test("writes no index and starts no monitor", async () => {
  const repo = dirtyRepo();
  repo.git("config", "core.fsmonitor", "touch monitored #");
  utimesSync(repo.path("clean"), 1, 1);
  const index = readFileSync(repo.path(".git/index"));
  await takeSnapshot(repo.dir);
  expect(readFileSync(repo.path(".git/index"))).toEqual(index);
  expect(repo.has("monitored")).toBe(false);
});

test("a Git failure is an error", async () => {
  const repo = dirtyRepo();
  writeFileSync(repo.path(".git/index"), "damaged");
  await expect(takeSnapshot(repo.dir)).rejects.toMatchObject({ code: "git-failed" });
  await expect(takeSnapshot(createFolder().dir)).rejects.toMatchObject({ code: "not-a-repository" });
});

test("finds every hidden file of a listing that Git sends in pieces", async () => {
  const names = Array.from({ length: 300 }, (_, at) => `${"é".repeat(100)}${at}`).sort();
  const holding = (text) => Object.fromEntries(names.map((name) => [name, text]));
  const repo = createRepo(holding("1"));
  repo.git("update-index", "--assume-unchanged", ...names);
  expect(await during(repo, () => repo.write(holding("2")))).toEqual(names);
});
