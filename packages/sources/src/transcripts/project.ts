import { existsSync, readdirSync, readFileSync, realpathSync } from "node:fs";
import { basename, dirname, isAbsolute, join, relative, resolve } from "node:path";
import type { SourceContext, WorkTree } from "@codealmanac/core";
import { isWithin } from "./paths.js";
import { ifPresent } from "./store.js";

const PRIVATE_COPY = /[\\/]codealmanac[\\/]copies[\\/]/;

/** Tells whether a recorded folder is in this project, in any work tree of its repository. */
export function projectTest({ root, tree }: SourceContext): (cwd: string) => boolean {
  const places = topsOf(tree).map((top) => ({ top, root: join(top, relative(tree.top, root)) }));
  const known = new Map<string, boolean>();
  const test = (cwd: string) =>
    !PRIVATE_COPY.test(cwd) && places.some(({ top, root }) => isWithin(root, cwd) && !inClone(top, cwd));
  return (cwd) => {
    const answer = known.get(cwd) ?? (isAbsolute(cwd) && test(real(cwd)));
    known.set(cwd, answer);
    return answer;
  };
}

const real = (path: string) => (existsSync(path) ? realpathSync.native(path) : resolve(path));

function topsOf({ top, commonDir }: WorkTree): string[] {
  const shelf = join(commonDir, "worktrees");
  const linked = (ifPresent(shelf, () => readdirSync(shelf)) ?? []).flatMap((name) => {
    const marker = ifPresent(shelf, () => readFileSync(join(shelf, name, "gitdir"), "utf8").trim());
    return marker ? real(dirname(resolve(shelf, name, marker))) : [];
  });
  return [top, ...(basename(commonDir) === ".git" ? [dirname(commonDir)] : []), ...linked];
}

/** Another repository below `top` is another project. */
function inClone(top: string, folder: string): boolean {
  if (relative(top, folder) === "") return false;
  return existsSync(join(folder, ".git")) || inClone(top, dirname(folder));
}
