import { realpathSync } from "node:fs";
import { relative, resolve, sep } from "node:path";
import { cleanFilePath } from "@codealmanac/wiki-format/links";
import { realPath } from "../project/files/paths.js";

/** What a typed path may mean, from the project root: first as seen from `cwd`, then from the root. */
export function meaningsOf(root: string, cwd: string, typed: string): string[] {
  const path = cleanFilePath(typed);
  const fromRoot = (base: string) => relative(root, resolve(base, path));
  const written = [realpathSync.native(cwd), root].map(fromRoot);
  // An absolute path can reach the project through a link, and can name a file that is gone.
  const paths = written.map((each) =>
    each.startsWith("..") ? relative(root, realPath(resolve(root, each))) : each,
  );
  return [...new Set(paths.map((each) => each.replaceAll(sep, "/")))];
}
