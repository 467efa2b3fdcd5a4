import type { Stats } from "node:fs";
import { dirname, join, posix } from "node:path";
import { rawPath, runGit } from "@codealmanac/git-snapshot";
import { staysInside } from "./links.js";
import { createPacer } from "./pacer.js";

/** Visits the files and links that belong in a copy of `top`, apart from those below `skip`. */
export async function visitSourceFiles(
  top: string,
  { skip, signal }: { skip: string; signal?: AbortSignal },
  visit: (path: string, stats: Stats) => void,
): Promise<void> {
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
  const repositories = new Set([""]);
  for (const prefix of repositories) {
    const dir = join(top, rawPath.toText(prefix));
    const env = { GIT_CEILING_DIRECTORIES: dirname(dir) };
    const listing = await runGit(dir, ["ls-files", "-z", "-co", "--exclude-standard"], { env, signal });
    for (const [name] of listing.matchAll(/[^\0]+/g)) {
      const path = prefix + name.replace(/\/$/, "");
      if (path.startsWith(skip) || !inRealFolder(path)) continue;
      const stats = rawPath.lstat(top, path);
      if (stats?.isFile() || (stats?.isSymbolicLink() && staysInside(top, path))) visit(path, stats);
      else if (stats?.isDirectory() && rawPath.lstat(top, `${path}/.git`)) repositories.add(`${path}/`);
      await pause();
    }
  }
}
