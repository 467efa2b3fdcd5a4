import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { afterEach, describe, expect, test, vi } from "vitest";
import { cli } from "../../../test-support/cli.js";
import { createFolder } from "../../../test-support/repo.js";
import { createProject, PAGES, page, writing } from "../../../test-support/wiki.js";

afterEach(() => vi.unstubAllEnvs());

/** Puts first on PATH the Git that `variable` names, or else the one that `.ci/run` installed. */
function useGit(variable, installedAs) {
  const folder =
    process.env[variable] ?? join(process.env.TEST_CALLER_HOME, ".cache/codealmanac-ci", installedAs, "bin");
  if (!existsSync(join(folder, "git"))) throw new Error(`there is no Git in ${folder}: set ${variable}`);
  vi.stubEnv("PATH", [folder, process.env.PATH].join(delimiter));
}

/** Goes through the commands that ask most of Git. */
async function exercise(repo) {
  const run = async (...args) => (await cli(repo.dir, [...args, "--json"])).json;
  const ingest = (input) => run("ingest", input, "--harness", "verbatim", "--commit");
  repo.commit({ [`${PAGES}/retries.md`]: page("Retries", "`MAX_ATTEMPTS` is 5, in [[src/retry.ts]].") });
  expect(await run("stale")).toEqual([]);
  repo.commit({ "src/retry.ts": "export const MAX_ATTEMPTS = 3;\n" }, "Stop at three");
  const suspect = [{ id: "retries", level: "suspect", reasons: [{ subject: "Stop at three" }] }];
  expect(await run("stale")).toMatchObject(suspect);
  expect(await run("stale", "--base", "HEAD~1")).toMatchObject(suspect);
  expect(await run("stale", "--base=--all")).toMatchObject({ error: { code: "revision-not-found" } });
  expect(await ingest("git:range:HEAD~1..HEAD")).toMatchObject({ status: "done" });
  expect(repo.git("show", "--format=")).toContain("+# Stop at three\n");
  expect(await ingest("git:commit:--all")).toMatchObject({ error: { code: "input-not-found" } });
  expect(await run("doctor", "--harness", "verbatim")).toMatchObject({ ok: true });
}

test("the oldest Git that is supported serves the commands", async () => {
  useGit("TEST_OLDEST_GIT", "git-oldest");
  const repo = createProject();
  expect(repo.git("--version")).toMatch(/^git version 2\.25\./);
  await exercise(repo);
});

describe("with refs in a reftable", () => {
  function createReftableProject() {
    useGit("TEST_REFTABLE_GIT", "git-reftable");
    vi.stubEnv("GIT_DEFAULT_REF_FORMAT", "reftable");
    const repo = createProject();
    expect(repo.git("rev-parse", "--show-ref-format")).toBe("reftable\n");
    return repo;
  }

  test("the commands work", () => exercise(createReftableProject()));

  test.each([
    ["revert", "REVERT_HEAD", "the main work tree"],
    ["cherry-pick", "CHERRY_PICK_HEAD", "the main work tree"],
    ["merge", "MERGE_HEAD", "the main work tree"],
    ["revert", "REVERT_HEAD", "a linked work tree"],
  ])("--commit is refused before the run during a %s, and %s stays in %s", async (operation, ref, where) => {
    const repo = createReftableProject();
    const tree = where === "a linked work tree" ? createFolder() : repo;
    if (tree !== repo) repo.git("worktree", "add", tree.dir);
    tree.git("checkout", "-b", "side");
    tree.commit({ "src/retry.ts": "theirs\n" });
    tree.git("checkout", "-");
    tree.commit({ "src/retry.ts": "ours\n" });
    expect(() => tree.git(operation, "side")).toThrow();
    tree.git("add", "src/retry.ts");
    const before = tree.git("rev-parse", "HEAD", ref);

    const { ingest } = writing(tree, { [`${PAGES}/retries.md`]: page("Retries") });
    await expect(ingest({ commit: true })).rejects.toMatchObject({
      code: "commit-refused",
      message: expect.stringContaining(operation),
    });
    expect(tree.git("rev-parse", "HEAD", ref)).toBe(before);
    expect(tree.has(`${PAGES}/retries.md`)).toBe(false);
  });
});
