import type { Head, Repository, WorkTree } from "@codealmanac/core";
import { changedPaths, type GitOptions, rawPath, runGit, takeSnapshot } from "@codealmanac/git-snapshot";
import { explained } from "./failures.js";
import { operationInProgress } from "./operation.js";
import { indexEntries, isEmptySubmodule, literal, records, workTreeVersions } from "./versions.js";

export async function head(tree: WorkTree): Promise<Head> {
  const ask = async (...args: string[]) =>
    rawPath.toText(await runGit(tree.top, args, { allowExit: 1 })).trimEnd() || undefined;
  const [ref, commit, operation] = await Promise.all([
    ask("symbolic-ref", "-q", "HEAD"),
    ask("rev-parse", "-q", "--verify", "HEAD"),
    operationInProgress(tree),
  ]);
  return { branch: ref?.replace(/^refs\/heads\//, ""), commit, operation };
}

export async function uncommitted({ top }: WorkTree, dir: string, options?: GitOptions): Promise<string[]> {
  const args = ["status", "--porcelain=v1", "-z", "--untracked-files=all", "--no-renames"];
  const [status, hidden] = await Promise.all([
    runGit(top, [...args, "--", literal(dir)], options),
    hiddenEdits(top, dir, options),
  ]);
  const paths = [...records(status).map((entry) => entry.slice(3)), ...hidden];
  return [...new Set(paths.map(rawPath.toText))].sort();
}

/** Edits to the files that `git status` has been told not to look at. */
async function hiddenEdits(top: string, dir: string, options?: GitOptions): Promise<string[]> {
  const entries = [...(await indexEntries(top, [dir], options))];
  const unwatched = new Map(
    entries.filter(([path, entry]) =>
      entry.skipWorktree ? rawPath.lstat(top, path) : entry.assumeUnchanged,
    ),
  );
  const onDisk = await workTreeVersions(top, [...unwatched.keys()], unwatched, options);
  return [...unwatched].filter(([path, { version }]) => onDisk.get(path) !== version).map(([path]) => path);
}

export async function unavailable({ top }: WorkTree, dirs: string[]) {
  const found: Record<"leftOut" | "unmerged" | "emptySubmodules", string[]> = {
    leftOut: [],
    unmerged: [],
    emptySubmodules: [],
  };
  for (const [path, entry] of await indexEntries(top, dirs)) {
    if (isEmptySubmodule(top, path, entry)) found.emptySubmodules.push(rawPath.toText(path));
    if (entry.unmerged) found.unmerged.push(rawPath.toText(path));
    if (entry.skipWorktree && !rawPath.lstat(top, path)) found.leftOut.push(rawPath.toText(path));
  }
  return found;
}

export const watch: Repository["watch"] = async ({ top }, options) => {
  const before = await takeSnapshot(top, options);
  return () => explained(async () => changedPaths(before, await takeSnapshot(top, options)));
};

/** Keeps a command line within what Windows allows. */
const PATHS_AT_ONCE = 100;

export async function tracked({ top }: WorkTree, paths: string[]): Promise<string[]> {
  const found = new Set<string>();
  for (let at = 0; at < paths.length; at += PATHS_AT_ONCE) {
    const batch = paths.slice(at, at + PATHS_AT_ONCE).map((path) => `:(literal)${path}`);
    const listed = await runGit(top, ["ls-files", "-z", "--recurse-submodules", "--", ...batch]);
    for (const path of listed.split("\0")) found.add(rawPath.toText(path));
  }
  return paths.filter((path) => found.has(path));
}

export async function filesMatching({ top }: WorkTree, globs: string[]): Promise<string[]> {
  const patterns = [...globs.map((glob) => `:(glob)${glob}`), ":(glob,exclude)**/node_modules/**"];
  // The pattern alone would not keep Git from walking through a node_modules that nothing ignores.
  const flags = ["--cached", "--others", "--exclude-standard", "--exclude=node_modules"];
  return records(await runGit(top, ["ls-files", "-z", ...flags, "--", ...patterns])).map(rawPath.toText);
}

export async function init(dir: string): Promise<void> {
  await runGit(dir, ["init", "--quiet", "--template="]);
}
