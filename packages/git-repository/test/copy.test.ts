import * as fs from "node:fs";
import { expect, test, vi } from "vitest";
import { createFolder, createRepo } from "../../../test-support/repo.js";
import { isRacy } from "../src/copy/stamps.js";
import { createGitRepository } from "../src/index.js";

const git = createGitRepository();

async function copyOf(repo, cacheDir = createFolder().dir) {
  const copy = await git.copy(await git.locate(repo.dir), { cacheDir });
  await copy.seal();
  const folder = createFolder({}, copy.dir);
  const files = () => folder.git("ls-tree", "-rz", "--name-only", "HEAD").split("\0").slice(0, -1);
  const audit = async () => (await copy.audit()).map(({ kind, path }) => `${kind} ${path}`);
  return { ...folder, files, audit, release: copy.release, cacheDir };
}

/** Files written a moment ago are always copied again, which would hide what a refresh keeps. */
function untilStampsAreTrusted(repo) {
  const stats = fs.readdirSync(repo.dir).map((name) => fs.statSync(repo.path(name)));
  return vi.waitUntil(() => !stats.some(isRacy), { timeout: 20_000, interval: 10 });
}

test("holds the work tree as it is, less what is ignored or leads outside", async () => {
  const repo = createRepo({ ".gitignore": ".env", ".gitattributes": "* text", a: "1", gone: "", "d/x": "" });
  repo.git("-c", "protocol.file.allow=always", "submodule", "add", createRepo({ s: "" }).dir, "sub");
  createRepo({ n: "" }, repo.path("nested"));
  repo.write({ a: "2\r\n", ".env": "secret", "é b": "" });
  for (const path of ["gone", "d"]) fs.rmSync(repo.path(path), { recursive: true });
  const links = {
    d: createFolder({ x: "" }).dir,
    abs: repo.path("a"),
    "nested/up": "..",
    out: "nested/up/..",
  };
  for (const [path, target] of Object.entries(links)) fs.symlinkSync(target, repo.path(path));
  const copy = await copyOf(repo);
  const expected = [
    ".gitattributes",
    ".gitignore",
    ".gitmodules",
    "a",
    "nested/n",
    "nested/up",
    "sub/s",
    "é b",
  ];
  expect(copy.files()).toEqual(expected);
  expect([".env", "sub/.git", "nested/.git", "d", "abs"].filter(copy.has)).toEqual([]);
  expect(copy.git("show", "HEAD:a")).toBe("2\r\n");
  expect(fs.statSync(copy.dir).mode & 0o777).toBe(0o700);
  expect(copy.git("status", "--porcelain")).toBe("");
  expect(await copy.audit()).toEqual([]);
});

test("the audit sees quiet changes, twice, and no rewrite of the same bytes", async () => {
  const copy = await copyOf(createRepo({ ".gitignore": "hid*", edit: "1", mode: "", same: "1", gone: "" }));
  const { atime, mtime } = fs.statSync(copy.path("edit"));
  copy.write({ edit: "2", same: "1", "hidden/x": "" });
  fs.utimesSync(copy.path("edit"), atime, mtime);
  fs.chmodSync(copy.path("mode"), 0o755);
  fs.chmodSync(copy.path("hidden"), 0);
  fs.rmSync(copy.path("gone"));
  fs.symlinkSync(createFolder({ x: "" }).dir, copy.path("link"));
  const expected = ["modified edit", "deleted gone", "added hidden/x", "added link", "modified mode"];
  expect([await copy.audit(), await copy.audit()]).toEqual([expected, expected]);
  await copy.release();
  expect(["hidden", "link", "edit"].filter(copy.has)).toEqual([]);
});

test.each(["config", "hooks/pre-commit", "info/exclude", "HEAD", "refs/heads/x"])(
  "a change to .git/%s is reported and undone",
  async (name) => {
    const copy = await copyOf(createRepo({ a: "" }));
    copy.write({ [`.git/${name}`]: "changed" });
    expect(await copy.audit()).toEqual([expect.stringContaining(` .git/${name}`)]);
    expect(await copy.audit()).toEqual([]);
    expect(copy.git("status", "--porcelain")).toBe("");
  },
);

test("a link in place of .git is replaced, and what it led to is untouched", async () => {
  const repo = createRepo({ a: "" });
  const copy = await copyOf(repo);
  fs.rmSync(copy.path(".git"), { recursive: true });
  fs.symlinkSync(repo.path(".git"), copy.path(".git"));
  expect(await copy.audit()).toContain("added .git/");
  expect(copy.files()).toEqual(["a"]);
  expect(repo.git("log", "--format=%s")).toBe("Start\n");
});

test.each(["nothing", "manifest", "git/objects"])("a refresh undoes a killed run (%s lost)", async (lost) => {
  const repo = createRepo({ a: "1", b: "1", c: "", keep: "" });
  await untilStampsAreTrusted(repo);
  const first = await copyOf(repo);
  const { ctimeMs } = fs.statSync(first.path("keep"));
  first.write({ a: "agent", "stray/x": "" });
  fs.rmSync(first.path("..", lost), { recursive: true, force: true });
  fs.rmSync(repo.path("c"));
  repo.write({ b: "2", "c/d": "" });
  const copy = await copyOf(repo, first.cacheDir);
  expect([copy.read("a"), copy.read("b"), copy.has("stray")]).toEqual(["1", "2", false]);
  expect(copy.files()).toEqual(["a", "b", "c/d", "keep"]);
  expect(copy.git("status", "--porcelain")).toBe("");
  expect(fs.statSync(copy.path("keep")).ctimeMs === ctimeMs).toBe(lost === "nothing");
});

test("mirrors that are abandoned or long unused are removed", async () => {
  const cache = createFolder().dir;
  const repos = [createRepo(), createRepo(), createRepo()];
  const copies = [];
  for (const repo of repos) copies.push(await copyOf(repo, cache));
  fs.rmSync(repos[0].dir, { recursive: true });
  fs.utimesSync(copies[1].path("../origin"), 1, 1);
  await copyOf(createRepo(), cache);
  expect(copies.map((copy) => copy.has(".."))).toEqual([false, false, true]);
});

test("what was in place at the seal is no change, and does not outlast the run", async () => {
  const repo = createRepo({ edited: "1", removed: "1", kept: "1" });
  await untilStampsAreTrusted(repo);
  const copy = await git.copy(await git.locate(repo.dir), { cacheDir: createFolder().dir });
  const folder = createFolder({ edited: "2", source: "text" }, copy.dir);
  fs.rmSync(folder.path("removed"));
  await copy.seal();
  folder.write({ source: "text", kept: "1" });
  expect(await copy.audit()).toEqual([]);
  await copy.release();
  expect(["edited", "source"].filter(folder.has)).toEqual([]);
});

test.each([1, 3, 50])("a manifest that lacks its last %i bytes is not trusted", async (missing) => {
  const repo = createRepo({ a: "1", b: "1" });
  await untilStampsAreTrusted(repo);
  const first = await copyOf(repo);
  const { ctimeMs } = fs.statSync(first.path("a"));
  fs.truncateSync(first.path("../manifest"), fs.statSync(first.path("../manifest")).size - missing);
  const copy = await copyOf(repo, first.cacheDir);
  expect(copy.files()).toEqual(["a", "b"]);
  expect(fs.statSync(copy.path("a")).ctimeMs).not.toBe(ctimeMs);
});
