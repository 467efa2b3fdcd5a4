// A wiki is named by the path of its root from the top of the work tree in which the command runs: `.`, `packages/api`
// or `../billing`. So a name needs no registry, and means the same in every folder of that work tree.

import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { isForeign } from "@codealmanac/wiki-format/links";
import type { WikiMark } from "../../model/multi-wiki.js";
import type { Ports } from "../../ports/ports.js";
import { relativeTo, staysInside } from "../../project/files/paths.js";
import { layoutAt, openWikiLayoutAt } from "../../project/layouts.js";
import { configDirOf, locateProject, type Project } from "../../project/project.js";

/** Where a command was started. Its project may have no wiki. */
export interface StartingPoint {
  ports: Ports;
  cwd: string;
  project: Project;
}

/** One of the wikis that a command reads. Its `ports` and `cwd` lead any feature to it. */
export interface ChosenWiki extends StartingPoint {
  name: string;
  /** It is the wiki that the command would read by itself. */
  isOwn: boolean;
  /** `also` added it to a read. If it cannot be read, that is only a warning. */
  isAdded?: boolean;
}

export const topOf = ({ project }: StartingPoint) => project.tree?.top ?? project.root;
const folderOf = ({ root, wikiDir }: Project) => join(root, wikiDir);

function nameOf(start: StartingPoint, folder: string): string {
  const name = relativeTo(topOf(start), folder) || ".";
  return staysInside(name) || name.length < folder.length ? name : folder;
}

/** None if the project has no wiki. */
export function ownWiki(start: StartingPoint): ChosenWiki[] {
  const { ports, project } = start;
  // A folder that `--wiki` names may share its root with one of ours.
  const folder = ports.wiki !== undefined && isForeign(project) ? folderOf(project) : project.root;
  return project.hasWiki ? [{ ...start, name: nameOf(start, folder), isOwn: true }] : [];
}

/** The wiki that a command would read if it were started in `folder`, or else the one that `wiki` names. */
export async function wikiFrom(start: StartingPoint, folder: string, wiki?: string): Promise<ChosenWiki[]> {
  const project = await locateProject({ repository: start.ports.repository, wiki }, folder);
  if (!project.hasWiki) return [];
  if (start.project.hasWiki && folderOf(project) === folderOf(start.project)) return ownWiki(start);
  const name = nameOf(start, project.root);
  const ports: Ports = {
    ...start.ports,
    wiki,
    onWarning: ({ code, message }) => start.ports.onWarning?.({ code, message: `in ${name}: ${message}` }),
  };
  return [{ ports, cwd: project.root, project, name, isOwn: false }];
}

/** The wiki whose root is this very folder, if it has one. */
export async function wikiRootedAt(start: StartingPoint, folder: string): Promise<ChosenWiki[]> {
  if (layoutAt(folder)) return wikiFrom(start, folder);
  const layout = openWikiLayoutAt(folder);
  return layout ? wikiFrom(start, folder, join(folder, layout.wikiDir)) : [];
}

/** The nearest wiki of each of these absolute paths, and the one at the top. A path outside the work tree has none. */
export async function wikisOfFiles(start: StartingPoint, paths: string[]): Promise<ChosenWiki[]> {
  const top = topOf(start);
  const inside = paths.filter((path) => staysInside(relativeTo(top, path)));
  const found = inside.length > 0 ? await wikiRootedAt(start, top) : [];
  const isIgnored = createIgnoredWikiTest(found[0]);
  const seen = new Set([top]);
  for (const path of inside) {
    for (let dir = path; !seen.has(dir); dir = dirname(dir)) {
      seen.add(dir);
      if (relativeTo(top, dir).split("/").includes("node_modules")) continue;
      const [nearest] = await wikiRootedAt(start, dir);
      if (!nearest || (await isIgnored(nearest))) continue;
      found.push(nearest);
      break;
    }
  }
  return eachOnce(found);
}

/** A wiki among test fixtures is tracked, so only `ignore` in the config of the wiki at the top can leave it out. */
export function createIgnoredWikiTest(top: ChosenWiki | undefined): (wiki: ChosenWiki) => Promise<boolean> {
  let test: Promise<(path: string) => boolean> | undefined;
  return async ({ name, isOwn }) => {
    if (!top || isOwn || name === ".") return false;
    const { project } = top;
    if (!existsSync(join(project.root, configDirOf(project), "config.json"))) return false;
    test ??= import("../../project/irrelevant-files.js").then(({ createIgnoreTest }) =>
      createIgnoreTest(project),
    );
    return (await test)(name);
  };
}

/** Keeps the first mention of each wiki. */
export function eachOnce(wikis: ChosenWiki[]): ChosenWiki[] {
  const byFolder = new Map<string, ChosenWiki>();
  for (const wiki of wikis)
    if (!byFolder.has(folderOf(wiki.project))) byFolder.set(folderOf(wiki.project), wiki);
  return [...byFolder.values()];
}

export const wikiMarkOf = ({ project, name }: ChosenWiki, id: string): Required<WikiMark> => ({
  wiki: project.root,
  ref: `${name}:${id}`,
});
