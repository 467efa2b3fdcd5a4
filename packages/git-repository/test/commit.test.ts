import { chmodSync, rmSync } from "node:fs";
import { afterEach, expect, test, vi } from "vitest";
import { createFolder, createRepo } from "../../../test-support/repo.js";
import { createGitRepository } from "../src/index.js";

const git = createGitRepository();
afterEach(() => vi.unstubAllEnvs());

const commit = async (repo, paths, more) =>
  git.commit(await git.locate(repo.dir), { paths, message: "# Update é", ...more });
const committed = (repo) =>
  repo.git("show", "--format=", "--name-only", "--no-renames", "-z").split("\0").slice(0, -1);
const state = (repo) => repo.git("status", "--porcelain=v2", "-uall") + repo.git("ls-files", "-sv");
function hook(repo, name, script) {
  repo.write({ [`.git/hooks/${name}`]: `#!/bin/sh\n${script}\n` });
  chmodSync(repo.path(".git/hooks", name), 0o755);
}

function busyRepo() {
  const repo = createRepo({ "w/old": "1", "w/gone": "1", "w/part": "1", "w/same": "1", code: "1" });
  repo.write({ "w/part": "2", code: "2", "w/intent": "1" });
  repo.git("add", "w/part", "code");
  repo.git("add", "-N", "w/intent");
  repo.write({ "w/part": "3", code: "3", "w/old": "2", "w/* é\n": "1", "w/theirs é\n": "1" });
  rmSync(repo.path("w/gone"));
  return repo;
}
const OURS = ["w/* é\n", "w/gone", "w/old"];

test("commits exactly the paths named, and skips one with staged work", async () => {
  const repo = busyRepo();
  const others = () => repo.git("status", "--porcelain=v2", "--", "code", "w/part", "w/intent", "w/theirs*");
  const before = others();
  const result = await commit(repo, [...OURS, "w/part", "w/same", "w/never"]);
  expect(result).toEqual({ commit: repo.git("rev-parse", "HEAD").trim(), skipped: ["w/part"] });
  expect(committed(repo)).toEqual(OURS);
  expect(repo.git("log", "-1", "--format=%s")).toBe("# Update é\n");
  expect(others()).toBe(before);
  expect(repo.git("status", "--porcelain=v2")).toBe(before);
  expect(await commit(repo, OURS)).toEqual({ skipped: [] });
  expect(await commit(repo, [])).toEqual({ skipped: [] });
});

test("what is staged as it is on disk is committed; what Git is told to pass over is not", async () => {
  const repo = createRepo({ ".gitignore": "secret", removed: "1", dropped: "1", local: "1" });
  repo.write({ staged: "1", intent: "1", secret: "1", local: "2" });
  repo.git("add", "staged");
  repo.git("add", "-N", "intent");
  repo.git("rm", "removed");
  repo.git("rm", "--cached", "dropped");
  repo.git("update-index", "--skip-worktree", "local");
  const { skipped } = await commit(repo, ["staged", "intent", "removed", "dropped", "local", "secret"]);
  expect(skipped).toEqual(["dropped", "local", "secret"]);
  expect(committed(repo)).toEqual(["intent", "removed", "staged"]);
});

test.each([
  ["a hook", (repo) => hook(repo, "pre-commit", "echo not today; exit 1"), /not today/],
  ["a silent hook", (repo) => hook(repo, "commit-msg", "exit 1"), /no reason/],
  ["no identity", () => vi.stubEnv("GIT_AUTHOR_NAME", ""), /ident/],
  ["a lock", (repo) => repo.write({ ".git/index.lock": "" }), /index\.lock/],
  ["a merge", (repo) => repo.write({ ".git/MERGE_HEAD": repo.git("rev-parse", "HEAD") }), /merge/],
  [
    "signing",
    (repo) => repo.git("config", "commit.gpgSign", "true") + repo.git("config", "gpg.program", "false"),
    /sign/,
  ],
])("a refusal (%s) leaves the index as it was", async (_, arrange, words) => {
  const repo = busyRepo();
  arrange(repo);
  const before = state(repo);
  await expect(commit(repo, OURS)).rejects.toMatchObject({
    code: "commit-failed",
    message: expect.stringMatching(words),
  });
  expect(state(repo)).toBe(before);
});

test.each([
  ["pre-commit", false],
  ["post-commit", true],
])("cancelled in %s, it reports what happened", async (name, made) => {
  const repo = busyRepo();
  const before = state(repo);
  hook(repo, name, "exec >/dev/null 2>&1; touch .git/waiting; while kill -0 $PPID; do sleep 0.05; done");
  const controller = new AbortController();
  const outcome = commit(repo, OURS, { signal: controller.signal }).then(
    () => true,
    () => false,
  );
  await vi.waitUntil(() => repo.has(".git/waiting"), { timeout: 20_000 });
  controller.abort();
  expect([await outcome, state(repo) !== before, repo.has(".git/index.lock")]).toEqual([made, made, false]);
});

test("hooks see the user's locale, and a formatter's work leaves the index clean", async () => {
  const repo = createRepo();
  vi.stubEnv("LC_ALL", undefined);
  hook(repo, "pre-commit", 'echo "locale:$LC_ALL" > a; git add a');
  repo.write({ a: "1" });
  await commit(repo, ["a"]);
  expect([repo.git("show", "HEAD:a"), repo.git("status", "--porcelain")]).toEqual(["locale:\n", ""]);
});

test("thousands of paths, before the first commit", async () => {
  const paths = Array.from({ length: 2000 }, (_, n) => `w/${"long".repeat(20)}${n}`);
  const repo = createFolder({ ...Object.fromEntries(paths.map((path) => [path, ""])), code: "1" });
  repo.git("init", "-q");
  repo.git("add", "code");
  await commit(repo, paths);
  expect([committed(repo).length, repo.git("status", "--porcelain")]).toEqual([2000, "A  code\n"]);
});

test("in a linked work tree, with another's GIT_DIR and GIT_INDEX_FILE inherited", async () => {
  const repo = busyRepo();
  const linked = createFolder();
  repo.git("worktree", "add", linked.dir);
  linked.write({ a: "1" });
  const before = state(repo);
  vi.stubEnv("GIT_DIR", repo.path(".git"));
  vi.stubEnv("GIT_INDEX_FILE", repo.path(".git/index"));
  await commit(linked, ["a"]);
  vi.unstubAllEnvs();
  expect([committed(linked), state(repo)]).toEqual([["a"], before]);
});

test("edits to assume-unchanged files are seen and committed, and the mark stays", async () => {
  const repo = createRepo({ "w/a": "1\n", "w/b": "1\n", "w/c": "1\n" });
  repo.git("config", "core.autocrlf", "true");
  repo.git("update-index", "--assume-unchanged", "w/a", "w/b", "w/c");
  repo.write({ "w/a": "2\r\n", "w/b": "1\r\n" });
  rmSync(repo.path("w/c"));
  expect(await git.uncommitted(await git.locate(repo.dir), "w")).toEqual(["w/a", "w/c"]);
  await commit(repo, ["w/a", "w/b", "w/c"]);
  expect([committed(repo), repo.git("ls-files", "-v")]).toEqual([["w/a", "w/c"], "h w/a\nh w/b\n"]);
});

test("outside a sparse cone, where a file that is left out is not taken for deleted", async () => {
  const repo = createRepo({ "src/a": "", "other/b": "" });
  repo.git("sparse-checkout", "set", "--sparse-index", "src");
  repo.write({ "w/a": "1" });
  expect(await git.uncommitted(await git.locate(repo.dir), "")).toEqual(["w/a"]);
  expect((await commit(repo, ["w/a", "other/b"])).skipped).toEqual(["other/b"]);
  repo.write({ "w/a": "2" });
  await commit(repo, ["w/a"]);
  expect([committed(repo), repo.git("show", "HEAD:w/a"), repo.git("status", "-s")]).toEqual([
    ["w/a"],
    "2",
    "",
  ]);
});
