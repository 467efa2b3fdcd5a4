import { existsSync, readFileSync, realpathSync, statSync } from "node:fs";
import { dirname, join, relative, resolve, sep } from "node:path";
import { AlmanacError, type WorkTree } from "@codealmanac/core";

export function locate(dir: string): WorkTree | undefined {
  if (!existsSync(dir)) {
    throw new AlmanacError("not-a-repository", `${dir} does not exist, or cannot be entered`, {
      hint: "Name a folder inside a Git repository.",
    });
  }
  const tree = nearest(realpathSync.native(dir));
  if (tree && !isGitDir(tree.gitDir)) {
    throw new AlmanacError("not-a-repository", `${join(tree.top, ".git")} leads to no Git directory`, {
      hint: "If the repository has moved, run `git worktree repair` in it, or `git submodule update`.",
    });
  }
  return tree;
}

const isGitDir = (dir: string) => existsSync(join(dir, "HEAD"));
const real = (path: string) => (existsSync(path) ? realpathSync.native(path) : path);
const textOf = (file: string) => (existsSync(file) ? readFileSync(file, "utf8").trimEnd() : "");

function nearest(top: string): WorkTree | undefined {
  const gitDir = gitDirOf(top);
  const above = () => (dirname(top) === top ? undefined : nearest(dirname(top)));
  if (!gitDir) return above();
  const tree = { top, gitDir, commonDir: real(resolve(gitDir, textOf(join(gitDir, "commondir")))) };
  const parent = above();
  return parent && isSubmodule(tree, parent) ? { ...tree, superproject: parent } : tree;
}

function gitDirOf(top: string): string | undefined {
  const marker = join(top, ".git");
  if (isGitDir(marker)) return real(marker);
  if (!existsSync(marker) || !statSync(marker).isFile()) return undefined;
  return real(resolve(top, /^gitdir: (.+)$/s.exec(textOf(marker))?.[1] ?? marker));
}

function isSubmodule(tree: WorkTree, parent: WorkTree): boolean {
  if (tree.gitDir.startsWith(join(parent.gitDir, "modules", sep))) return true;
  // A clone that was added in place keeps its own .git folder.
  const path = relative(parent.top, tree.top).replaceAll(sep, "/");
  const declared = textOf(join(parent.top, ".gitmodules")).matchAll(/^[ \t]*path[ \t]*=(.*)/gm);
  return [...declared].some(([, value = ""]) => value.trim().replace(/^"|"$/g, "") === path);
}
