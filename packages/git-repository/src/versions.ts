import { join } from "node:path";
import { type GitOptions, rawPath, runGit } from "@codealmanac/git-snapshot";
import { withScratch } from "./scratch.js";

/** By raw path, a file's mode and object id. Two files are the same to Git when these are equal. */
export type Versions = Map<string, string>;

export interface GitIndexEntry {
  version: string;
  unmerged: boolean;
  assumeUnchanged: boolean;
  skipWorktree: boolean;
}

export const literal = (path: string) => `:(literal)${path || "."}`;
export const records = (output: string) => output.split("\0").slice(0, -1);
export const nulTerminated = (items: string[]) => items.map((item) => `${item}\0`).join("");

/** Splits each record, "FIELD FIELD…<tab>PATH". */
function rows(output: string): [path: string, fields: string[]][] {
  return records(output).map((record) => {
    const tab = record.indexOf("\t");
    return [record.slice(tab + 1), record.slice(0, tab).split(" ")];
  });
}

export async function indexEntries(
  top: string,
  dirs: string[],
  options?: GitOptions,
): Promise<Map<string, GitIndexEntry>> {
  const entries = new Map<string, GitIndexEntry>();
  if (dirs.length === 0) return entries;
  const listed = await runGit(top, ["ls-files", "-z", "--stage", "-v", "--", ...dirs.map(literal)], options);
  for (const [path, [tag = "", mode, id, stage]] of rows(listed)) {
    entries.set(path, {
      version: `${mode} ${id}`,
      unmerged: stage !== "0",
      assumeUnchanged: tag !== tag.toUpperCase(),
      skipWorktree: tag.toUpperCase() === "S",
    });
  }
  return entries;
}

/** Whether an entry of the index is a submodule that is not checked out. Nothing can be said of the files in it. */
export const isEmptySubmodule = (top: string, raw: string, { version }: GitIndexEntry) =>
  version.startsWith("160000") && !rawPath.lstat(top, `${raw}/.git`);

export async function committedVersions(
  top: string,
  commit: string | undefined,
  dir: string,
  options?: GitOptions,
): Promise<Versions> {
  const listed = commit
    ? await runGit(top, ["ls-tree", "-r", "-z", commit, "--", literal(dir)], options)
    : "";
  return new Map(rows(listed).map(([path, [mode, , id]]) => [path, `${mode} ${id}`]));
}

/** Git's arguments for writing an index in the scratch folder `dir`, with no trace in the repository and no hook. */
export const throwawayIndexSettings = (dir: string) =>
  ["splitIndex=false", "sparseCheckout=false", "ignoreStat=false", `hooksPath=${dir}`].flatMap((setting) => [
    "-c",
    `core.${setting}`,
  ]);

/**
 * What `git add` would record for `paths`, worked out in a throwaway index. That starts from the
 * real entries, because line endings and modes depend on them.
 */
export async function workTreeVersions(
  top: string,
  paths: string[],
  index: Map<string, GitIndexEntry>,
  options?: GitOptions,
): Promise<Versions> {
  const present = paths.filter((path) => rawPath.lstat(top, path)?.isDirectory() === false);
  if (present.length === 0) return new Map();
  return withScratch(async (dir) => {
    const git = (args: string[], input: string[] = []) =>
      runGit(top, [...throwawayIndexSettings(dir), ...args], {
        ...options,
        env: { ...options?.env, GIT_INDEX_FILE: join(dir, "index") },
        input: nulTerminated(input),
      });
    const known = present
      .filter((path) => index.has(path))
      .map((path) => `${index.get(path)?.version}\t${path}`);
    await git(["update-index", "-z", "--index-info"], known);
    await git(["update-index", "--add", "--info-only", "-z", "--stdin"], present);
    const listed = await git(["ls-files", "-z", "--stage"]);
    return new Map(rows(listed).map(([path, [mode, id]]) => [path, `${mode} ${id}`]));
  });
}
