import { accessSync, constants, type Stats } from "node:fs";
import { dirname, join, posix } from "node:path";
import type { PrivateCopy } from "@codealmanac/core";
import { rawPath, runGit } from "@codealmanac/git-snapshot";
import { codeOf } from "../failures.js";
import { staysInside } from "./links.js";
import { createPacer } from "./pacer.js";

export type UncopiedFile = NonNullable<PrivateCopy["leftOut"]>[number];

export interface CopyOptions {
  untrackedBytes?: number;
  signal?: AbortSignal;
}

/** In `ls-files -t`, the mark of a file that Git does not track. */
const UNTRACKED = "?";

/**
 * Visits the files and links that belong in a copy of `top`, apart from those below `skip`. Returns the untracked
 * files that it passed over.
 */
export async function visitSourceFiles(
  top: string,
  { skip, untrackedBytes, signal }: CopyOptions & { skip: string },
  visit: (path: string, stats: Stats) => void,
): Promise<UncopiedFile[]> {
  // Git still lists a tracked file whose folder has become a link to somewhere else.
  const realFolders = new Map([[".", true]]);
  function inRealFolder(path: string): boolean {
    const folder = posix.dirname(path);
    const real =
      realFolders.get(folder) ?? (inRealFolder(folder) && !!rawPath.lstat(top, folder)?.isDirectory());
    realFolders.set(folder, real);
    return real;
  }

  const pause = createPacer(signal);
  const leftOut: UncopiedFile[] = [];
  const repositories = new Set([""]);
  for (const prefix of repositories) {
    const dir = join(top, rawPath.toText(prefix));
    const env = { GIT_CEILING_DIRECTORIES: dirname(dir) };
    const listing = await runGit(dir, ["ls-files", "-z", "-t", "-co", "--exclude-standard"], { env, signal });
    for (const [, mark, name = ""] of listing.matchAll(/(.) ([^\0]+)\0/g)) {
      const path = prefix + name.replace(/\/$/, "");
      if (path.startsWith(skip) || !inRealFolder(path)) continue;
      const why = mark === UNTRACKED ? unfitToCopy(top, path, untrackedBytes) : undefined;
      const stats = why ? undefined : rawPath.lstat(top, path);
      if (why) leftOut.push({ path: rawPath.toText(path), why });
      else if (stats?.isFile() || (stats?.isSymbolicLink() && staysInside(top, path))) visit(path, stats);
      else if (stats?.isDirectory() && rawPath.lstat(top, `${path}/.git`)) repositories.add(`${path}/`);
      await pause();
    }
  }
  return leftOut;
}

function unfitToCopy(
  top: string,
  path: string,
  mostBytes = Number.POSITIVE_INFINITY,
): UncopiedFile["why"] | undefined {
  try {
    const stats = rawPath.lstat(top, path);
    if (!stats?.isFile()) return undefined;
    if (stats.size > mostBytes) return "oversized";
    accessSync(rawPath.onDisk(top, path), constants.R_OK);
    return undefined;
  } catch (error) {
    if (codeOf(error) === "EACCES" || codeOf(error) === "EPERM") return "unreadable";
    if (codeOf(error) === "ENOENT") return undefined;
    throw error;
  }
}
