import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { AlmanacError, type Repository } from "@codealmanac/core";
import { GitError, type GitOptions, rawPath, runGit } from "@codealmanac/git-snapshot";
import { withScratch } from "../scratch.js";
import { head } from "../state.js";
import { committedVersions, literal, nulTerminated } from "../versions.js";
import { select, stagedIn } from "./selection.js";

/** `git commit --only` holds Git's own lock, and keeps the rest of the index out of the commit. */
export const commit: Repository["commit"] = async (tree, { paths, obsolete = [], message, signal }) => {
  if (paths.length === 0) return { skipped: [] };
  const { top } = tree;
  const { commit: parent, operation } = await head(tree);
  if (!operation) await updateIndex(top, "--force-remove", obsolete.map(rawPath.fromText)).catch(rethrow);
  const { dir, onDisk, changed, skipped, untracked, assumed } = await select(top, parent, paths);
  if (changed.length === 0) return { skipped };
  // Git itself would let a commit slip into a rebase that has stopped.
  if (operation) throw refusal(`Git's ${operation} is still in progress`);
  signal?.throwIfAborted();

  await introduce(top, untracked).catch(rethrow);
  try {
    await record(top, changed, message, signal);
  } catch (error) {
    // Git may have been stopped in a post-commit hook, with the commit made.
    const now = await committedVersions(top, (await head(tree)).commit, dir);
    if (changed.some((path) => now.get(path) !== onDisk.get(path))) {
      await updateIndex(top, "--force-remove", untracked).catch(rethrow);
      rethrow(error);
    }
  }
  // What a formatting hook adds reaches the commit, but not the real index.
  const staged = await stagedIn(top, dir);
  const stale = changed.filter((path) => staged.has(path));
  if (stale.length > 0) await onPaths(top, ["reset", "--quiet"], stale);
  await updateIndex(top, "--assume-unchanged", assumed);
  return { commit: (await head(tree)).commit, skipped };
};

/** Git commits by name only the files that it knows. */
async function introduce(top: string, paths: string[]): Promise<void> {
  if (paths.length === 0) return;
  const sparse = await runGit(top, ["config", "--bool", "core.sparseCheckout"], { allowExit: 1 });
  // --sparse lets a file outside the cone in. Git before 2.34 does not know it.
  await onPaths(top, ["add", "--intent-to-add", ...(sparse.trim() === "true" ? ["--sparse"] : [])], paths);
}

function record(top: string, paths: string[], message: string, signal?: AbortSignal): Promise<string> {
  return withScratch(async (scratch) => {
    const file = join(scratch, "message");
    await writeFile(file, message);
    // Hooks get the user's values of what runGit otherwise sets.
    const env = { LC_ALL: process.env.LC_ALL, GIT_OPTIONAL_LOCKS: process.env.GIT_OPTIONAL_LOCKS };
    const args = ["commit", "--only", "--quiet", "--cleanup=whitespace", `--file=${file}`];
    // Git labels the message with this setting, and does not convert it.
    return onPaths(top, ["-c", "i18n.commitEncoding=UTF-8", ...args], paths, { env, signal });
  });
}

function onPaths(top: string, args: string[], paths: string[], options?: GitOptions): Promise<string> {
  const input = nulTerminated(paths.map(literal));
  return runGit(top, [...args, "--pathspec-from-file=-", "--pathspec-file-nul"], { ...options, input });
}

async function updateIndex(top: string, flag: string, paths: string[]): Promise<void> {
  if (paths.length > 0)
    await runGit(top, ["update-index", flag, "-z", "--stdin"], { input: nulTerminated(paths) });
}

function rethrow(error: unknown): never {
  if (!(error instanceof GitError) || error.code !== "git-failed") throw error;
  const result = error.cause;
  const stderr = result instanceof Error && "stderr" in result ? result.stderr : undefined;
  const said = stderr instanceof Uint8Array ? new TextDecoder().decode(stderr).trim() : "";
  throw refusal(said || "Git gave no reason, as when a hook fails silently", error);
}

function refusal(reason: string, cause?: unknown): AlmanacError {
  return new AlmanacError("commit-failed", `the commit was refused: ${reason}`, {
    hint: "The files are in place. Put that right, and commit them yourself.",
    cause,
  });
}
