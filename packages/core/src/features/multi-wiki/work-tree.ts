import { join } from "node:path";
import type { Ports } from "../../ports/ports.js";
import { OPENWIKI_DIR } from "../../project/openwiki.js";
import { locateProject } from "../../project/project.js";
import {
  type ChosenWiki,
  createIgnoredWikiTest,
  eachOnce,
  ownWiki,
  type StartingPoint,
  wikiRootedAt,
} from "./wikis.js";

export interface WorkTreeWiki {
  /** The absolute path of its project root. */
  wiki: string;
  /** What results call it: the path of that root from the top of the work tree. */
  name: string;
  /** Whether it is the one that a command reads from `cwd`. */
  nearest: boolean;
}

/** Files that may lie in a wiki. Whether their folder is one is decided as for any command. */
const SIGNS = ["**/.almanac/**", "**/almanac/topics.yaml", `**/${OPENWIKI_DIR}/*`];
const WIKI_FOLDERS = [".almanac", "almanac", OPENWIKI_DIR];

/** The command's own wiki first, then the others of its work tree by name. */
export async function wikisInWorkTree(start: StartingPoint): Promise<ChosenWiki[]> {
  const { tree } = start.project;
  const files = (tree && (await start.ports.repository.filesMatching?.(tree, SIGNS))) ?? [];
  const roots = [...new Set(files.flatMap(rootsOf))].sort();
  const found = tree ? await Promise.all(roots.map((root) => wikiRootedAt(start, join(tree.top, root)))) : [];
  const wikis = found.flat();
  const isIgnored = createIgnoredWikiTest(wikis.find(({ project }) => project.root === tree?.top));
  const ignored = await Promise.all(wikis.map(isIgnored));
  return eachOnce([...ownWiki(start), ...wikis.filter((_, at) => !ignored[at])]);
}

/** A package may itself be called `almanac`, so each folder with such a name is tried. */
function rootsOf(path: string): string[] {
  const steps = path.split("/");
  return steps.flatMap((step, at) => (WIKI_FOLDERS.includes(step) ? steps.slice(0, at).join("/") : []));
}

export async function listWikis(ports: Ports, { cwd }: { cwd: string }): Promise<WorkTreeWiki[]> {
  const wikis = await wikisInWorkTree({ ports, cwd, project: await locateProject(ports, cwd) });
  return wikis.map(({ project, name, isOwn }) => ({ wiki: project.root, name, nearest: isOwn }));
}
