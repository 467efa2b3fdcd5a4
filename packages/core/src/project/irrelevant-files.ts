import { pageIdOf } from "@codealmanac/wiki-format/links";
import picomatch from "picomatch";
import { machineMade } from "../model/machine-made.js";
import type { ProjectPath } from "../model/paths.js";
import type { Repository } from "../ports/repository.js";
import { belongsToWiki } from "./files/wiki-files.js";
import { type GitProject, toProjectPath } from "./git-project.js";
import type { Project } from "./project.js";
import { loadSettings } from "./settings/settings.js";

export const IN_WIKI = "the wiki";
export const IGNORED = "ignored by the config";

/** Gives whether the setting `ignore` covers a path. */
export const createIgnoreTest = (project: Project) => globTest(loadSettings(project).ignore ?? []);

/** Gives why a change to a file says nothing to the wiki, whatever the change is. Undefined when it may. */
export async function createRelevanceTest(
  repository: Repository,
  project: GitProject,
): Promise<(path: ProjectPath) => string | undefined> {
  const isIgnored = createIgnoreTest(project);
  const marks = [...((await repository.log?.markedFiles(project.tree)) ?? [])];
  const marked = new Map(marks.map(([path, kind]) => [toProjectPath(project, path), kind]));
  return (path) => {
    if (belongsToWiki(project, path)) return IN_WIKI;
    // Readers have an included page as it is, so a change to one is not to be retold.
    if (pageIdOf(project, path) !== undefined) return IN_WIKI;
    return isIgnored(path) ? IGNORED : (machineMade(path) ?? marked.get(path));
  };
}

/** As in .gitignore, a glob covers all that is below it, one without a slash holds at any depth, and `!` excepts. */
function globTest(globs: string[]): (path: string) => boolean {
  const widened = (glob: string) => {
    const bare = glob.replace(/\/$/, "");
    const placed = bare.includes("/") ? bare.replace(/^\.?\//, "") : `**/${bare}`;
    return [placed, `${placed}/**`];
  };
  const excepted = globs.filter((glob) => glob.startsWith("!")).flatMap((glob) => widened(glob.slice(1)));
  const ignored = globs.filter((glob) => !glob.startsWith("!")).flatMap(widened);
  return picomatch(ignored, { dot: true, ignore: excepted });
}
