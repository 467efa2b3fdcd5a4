import { existsSync, readdirSync } from "node:fs";
import { basename, dirname, isAbsolute, join, resolve } from "node:path";
import type { WorkTree } from "../ports/repository.js";
import type { SourceContext } from "../ports/sources.js";
import { readIfPresent } from "./files/if-present.js";
import { liesIn, realPath, relativeTo } from "./files/paths.js";
import { userCacheDir } from "./state-folders.js";

/** A folder with one of these is another repository, or has a wiki of its own. */
const BORDERS = [
  ".git",
  "almanac/topics.yaml",
  ...["pages", "README.md", "topics.yaml", "config.json"].map((name) => `.almanac/${name}`),
];

/**
 * Makes the test of whose conversation it is: whether the folder in which it was held is this project's, in any
 * of its work trees. A nested repository, a folder with a wiki of its own and an agent's private copy are not.
 */
export function createProjectFolderTest(
  project: Pick<SourceContext, "root" | "tree">,
): (cwd: string) => boolean {
  // The innermost comes first, since a linked work tree may lie inside another.
  const tops = workTreeTops(project.tree).sort((a, b) => b.length - a.length);
  const copies = realPath(join(userCacheDir(), "copies"));
  function decide(cwd: string): boolean {
    const folder = realPath(cwd);
    const top = tops.find((each) => liesIn(each, folder));
    if (!top || liesIn(copies, folder)) return false;
    const root = join(top, relativeTo(project.tree.top, project.root));
    if (!liesIn(root, folder)) return false;
    for (let dir = folder; dir.length > root.length; dir = dirname(dir)) {
      if (BORDERS.some((name) => existsSync(join(dir, name)))) return false;
    }
    return true;
  }
  const known = new Map<string, boolean>();
  return (cwd) => {
    const verdict = known.get(cwd) ?? (isAbsolute(cwd) && decide(cwd));
    known.set(cwd, verdict);
    return verdict;
  };
}

function workTreeTops({ top, commonDir }: WorkTree): string[] {
  const registry = join(commonDir, "worktrees");
  const linked = (existsSync(registry) ? readdirSync(registry) : []).flatMap((name) => {
    const gitDir = join(registry, name);
    const link = readIfPresent(join(gitDir, "gitdir"))?.toString().trim();
    if (!link) return [];
    const dir = realPath(dirname(resolve(gitDir, link)));
    return !existsSync(dir) || pointsAt(dir, gitDir) ? [dir] : [];
  });
  return [top, ...(basename(commonDir) === ".git" ? [dirname(commonDir)] : []), ...linked];
}

/** Git remembers a deleted work tree, and something else may have taken its place. */
function pointsAt(dir: string, gitDir: string): boolean {
  const file = join(dir, ".git");
  if (existsSync(join(file, "HEAD"))) return false;
  const target = /^gitdir: (.+)/.exec(readIfPresent(file)?.toString() ?? "")?.[1];
  return target !== undefined && realPath(resolve(dir, target.trim())) === realPath(gitDir);
}
