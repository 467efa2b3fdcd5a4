import { symlinkSync } from "node:fs";
import { afterEach, expect, test, vi } from "vitest";
import { createFolder, createRepo } from "../../../test-support/repo.js";
import { createGitRepository } from "../src/index.js";

const git = createGitRepository();
afterEach(() => vi.unstubAllEnvs());

test("locates work trees and submodules without Git", async () => {
  const repo = createRepo({ "src/a": "" });
  const linked = createFolder();
  repo.git("worktree", "add", linked.dir);
  repo.git("-c", "protocol.file.allow=always", "submodule", "add", createRepo().dir, "sub");
  vi.stubEnv("PATH", "");
  const main = { top: repo.dir, gitDir: repo.path(".git"), commonDir: repo.path(".git") };
  expect(await git.locate(repo.path("src"))).toEqual(main);
  expect(await git.locate(linked.dir)).toMatchObject({ top: linked.dir, commonDir: main.gitDir });
  expect((await git.locate(repo.path("sub"))).superproject).toEqual(main);
  expect(await git.locate(createFolder().dir)).toBeUndefined();
});

test.each([
  ["PATH", "/nowhere", "git-missing"],
  ["GIT_TEST_ASSUME_DIFFERENT_OWNER", "1", "git-untrusted"],
])("explains a Git that cannot work (%s)", async (name, value, code) => {
  const tree = await git.locate(createRepo().dir);
  vi.stubEnv(name, value);
  await expect(git.head(tree)).rejects.toMatchObject({
    name: "AlmanacError",
    code,
    hint: expect.any(String),
  });
});

test("head: unborn, merging, detached", async () => {
  const repo = createFolder();
  repo.git("init", "-q");
  const tree = await git.locate(repo.dir);
  expect(await git.head(tree)).toEqual({ branch: "main" });
  repo.commit();
  repo.git("checkout", "--detach");
  repo.commit({ a: "" });
  const commit = repo.git("rev-parse", "HEAD").trim();
  expect(await git.head(tree)).toEqual({ commit });
  repo.git("checkout", "main");
  repo.git("merge", "--no-ff", "--no-commit", commit);
  expect(await git.head(tree)).toMatchObject({ branch: "main", operation: "merge" });
});

test("uncommitted and watch list files, and a folder's name is no pattern", async () => {
  const repo = createRepo({ "w*/a": "1" });
  const tree = await git.locate(repo.dir);
  const changed = await git.watch(tree);
  repo.write({ "w*/a": "2", "w*/é/b": "", "wx/c": "" });
  expect(await git.uncommitted(tree, "w*")).toEqual(["w*/a", "w*/é/b"]);
  expect(await changed()).toEqual(["w*/a", "w*/é/b", "wx/c"]);
});

test("ignored follows Git's rules, across links and inner repositories", async () => {
  const repo = createRepo({ "tracked.log": "" });
  repo.write({ ".gitignore": "*.log\r\n\r\n!keep.log\r\nbuild/\r\n" });
  createRepo({ ".gitignore": "out\n" }, repo.path("inner"));
  symlinkSync("inner", repo.path("link"));
  const yes = ["é.log", ":!a.log", "build/", "build/x", "inner/out"];
  const no = ["tracked.log", "keep.log", "wiki/", "inner/a.log", "inner/", "link/x", "../a.log"];
  expect(await git.ignored(await git.locate(repo.dir), [...no, ...yes])).toEqual(yes);
});

test.each(["cherry-pick", "revert"])(
  "head: a %s of several commits lasts until the last",
  async (operation) => {
    const repo = createRepo({ a: "0" });
    const tree = await git.locate(repo.dir);
    for (const a of ["1", "2", "3"]) repo.commit({ a });
    expect(() => repo.git(operation, "HEAD~2", "HEAD~1")).toThrow();
    expect(await git.head(tree)).toMatchObject({ operation });
    repo.commit({ a: "settled" });
    expect(await git.head(tree)).toMatchObject({ operation });
    repo.git(operation, "--quit");
    expect((await git.head(tree)).operation).toBeUndefined();
  },
);
