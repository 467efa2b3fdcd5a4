import { existsSync, realpathSync, statSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { DOT_LAYOUT, isForeign, type Layout } from "@codealmanac/wiki-format/links";
import type { Warning } from "../model/diagnostic.js";
import { AlmanacError } from "../model/errors.js";
import type { Ports } from "../ports/ports.js";
import type { Repository, WorkTree } from "../ports/repository.js";
import { relativeTo } from "./files/paths.js";
import type { IncludedPlace } from "./included/folders.js";
import { foreignLayout, layoutAt, openWikiLayoutAt } from "./layouts.js";
import { hasOpenWikiName } from "./openwiki.js";
import { type ReadingSettings, readingSettings } from "./settings/reading.js";

export interface Project extends Layout, ReadingSettings {
  /** Absolute, with links resolved. File references start here. */
  root: string;
  hasWiki: boolean;
  /** Absent outside Git, where a wiki can be read but no run can start. */
  tree?: WorkTree;
  /** The wiki is OpenWiki's, and nobody named it. It may be read, and not written. */
  readOnly?: boolean;
  included?: IncludedPlace[];
  /** The entries of `include` that give no pages, each with the reason. */
  includeWarnings?: Warning[];
}

/** What it takes to find a project. */
export type ProjectPorts = Pick<Ports, "repository" | "wiki" | "onWarning">;

/** The project whose wiki is read: the folder that `wiki` names, or the nearest of ours, or else OpenWiki's. */
export async function locateProject(ports: ProjectPorts, cwd: string): Promise<Project> {
  const project = await locateNamedOrOwnProject(ports, cwd);
  if (project.hasWiki) return project;
  const found = nearest(project.tree, realFolder(cwd), openWikiLayoutAt, { readOnly: true });
  return found ? withSettings(found) : project;
}

/** The folder that `wiki` names, or the nearest wiki of ours, but never OpenWiki's unless it is named. With no wiki, it is the top of the work tree. */
export async function locateNamedOrOwnProject(
  { repository, wiki }: ProjectPorts,
  cwd: string,
): Promise<Project> {
  const start = realFolder(cwd);
  if (wiki === undefined) return withSettings(await ownProject(repository, start));
  // An unset variable in a script must not make the current folder the wiki.
  if (wiki === "")
    throw new AlmanacError("usage", "--wiki is empty", { hint: "Name a folder, or `.` for this one." });
  const folder = realFolder(resolve(cwd, wiki), "Give --wiki a folder of Markdown.");
  return withSettings(await namedProject(repository, folder));
}

/** A folder of someone else's is read alone, since its ids do not start at the project root. */
async function withSettings(found: Project): Promise<Project> {
  const project = { ...found, ...readingSettings(join(found.root, configDirOf(found))) };
  if (isForeign(project) || !project.include?.length) return project;
  const { includedFolders } = await import("./included/folders.js");
  return { ...project, ...(await includedFolders(project)) };
}

async function ownProject(repository: Repository, start: string): Promise<Project> {
  const tree = await repository.locate(start);
  return nearest(tree, start, layoutAt) ?? { root: tree?.top ?? start, ...DOT_LAYOUT, hasWiki: false, tree };
}

/** Paths in a named folder start where those of the wiki around it do, or else at the top of the work tree. */
async function namedProject(repository: Repository, folder: string): Promise<Project> {
  const around = await ownProject(repository, folder);
  const isOurs = [around.wikiDir, around.pagesDir].some((dir) => join(around.root, dir) === folder);
  if (around.hasWiki && isOurs) return around;
  const tree = await repository.locate(folder);
  const inSameTree = around.tree?.top === tree?.top ? around.root : (tree?.top ?? folder);
  const root = hasOpenWikiName(folder) && folder !== tree?.top ? dirname(folder) : inSameTree;
  return { root, ...foreignLayout(root, relativeTo(root, folder) || "."), hasWiki: true, tree };
}

/** Looks upward from `start`, through superprojects, for the first folder that has a wiki. */
function nearest(
  innermost: WorkTree | undefined,
  start: string,
  layoutOf: (dir: string) => Layout | undefined,
  marks?: Pick<Project, "readOnly">,
): Project | undefined {
  let tree = innermost;
  for (let dir = start; ; dir = dirname(dir)) {
    const layout = layoutOf(dir);
    if (layout) return { root: dir, ...layout, hasWiki: true, tree, ...marks };
    if (dir === tree?.top) {
      tree = tree.superproject;
      if (!tree) return undefined;
    }
    if (dir === dirname(dir)) return undefined;
  }
}

/** The folder of the project's config.json. One in someone else's folder is theirs, so ours is never there. */
export const configDirOf = (project: Project) =>
  (isForeign(project) ? (layoutAt(project.root) ?? DOT_LAYOUT) : project).wikiDir;

function realFolder(path: string, hint = "Name a folder inside the project."): string {
  if (existsSync(path) && statSync(path).isDirectory()) return realpathSync.native(path);
  throw new AlmanacError("folder-not-found", `${resolve(path)} is not a folder`, { hint });
}
