import { existsSync, realpathSync, statSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { DOT_LAYOUT, type Layout, PLAIN_LAYOUT } from "@codealmanac/wiki-format/links";
import { AlmanacError } from "../model/errors.js";
import type { Repository, WorkTree } from "../ports/repository.js";

export interface Project extends Layout {
  /** Absolute, with links resolved. File references start here. */
  root: string;
  hasWiki: boolean;
  /** Absent outside Git, where a wiki can be read but no run can start. */
  tree?: WorkTree;
}

/** Finds the nearest wiki upward from `cwd`. With none, the project is the top of the work tree. */
export async function locateProject(repository: Repository, cwd: string): Promise<Project> {
  const start = realFolder(cwd);
  const innermost = await repository.locate(start);
  let tree = innermost;
  for (let dir = start; ; dir = dirname(dir)) {
    const layout = layoutAt(dir);
    if (layout) return { root: dir, ...layout, hasWiki: true, tree };
    if (dir === tree?.top) {
      tree = tree.superproject;
      if (!tree) break;
    }
    if (dir === dirname(dir)) break;
  }
  return { root: innermost?.top ?? start, ...DOT_LAYOUT, hasWiki: false, tree: innermost };
}

function layoutAt(dir: string): Layout | undefined {
  const has = (path: string) => existsSync(join(dir, path));
  // A project that moved to almanac/ often leaves ignored state behind in .almanac/.
  if (has(DOT_LAYOUT.pagesDir)) return DOT_LAYOUT;
  if (has("almanac/README.md") && has("almanac/topics.yaml")) return PLAIN_LAYOUT;
  if (["README.md", "topics.yaml", "config.json"].some((name) => has(`.almanac/${name}`))) return DOT_LAYOUT;
  return undefined;
}

function realFolder(cwd: string): string {
  if (existsSync(cwd) && statSync(cwd).isDirectory()) return realpathSync.native(cwd);
  throw new AlmanacError("folder-not-found", `${resolve(cwd)} is not a folder`, {
    hint: "Name a folder inside the project.",
  });
}
