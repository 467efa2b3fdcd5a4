import { statSync } from "node:fs";
import { join } from "node:path";
import { namesMarkdown, pageIdOf, stemOf } from "@codealmanac/wiki-format/links";
import { AlmanacError, hasCode, messageOf } from "../../model/errors.js";
import type { Repository } from "../../ports/repository.js";
import { ignoredBelow } from "../files/ignored-below.js";
import { leadsInside } from "../files/paths.js";
import { walkFiles } from "../files/walk.js";
import type { Project } from "../project.js";

/**
 * Gives a function that lists the paths of the included pages as they are at each call. Git is asked only once, here,
 * and only for a wide entry, so that a read of a named folder starts no process.
 */
export async function createIncludedLister(
  repository: Repository,
  project: Project,
): Promise<() => string[]> {
  const { root, tree, wikiDir, included = [] } = project;
  const wide = included.filter(({ mayHoldUnrelated }) => mayHoldUnrelated).map(({ dir }) => dir);
  const ignored = await ignoredBelow(repository, project, wide);
  const isInside = (path: string) => leadsInside(tree?.top ?? root, join(root, path));
  const isSafeFile = (path: string) => isInside(path) && statSync(join(root, path)).isFile();

  return () => {
    const paths = new Set<string>();
    for (const place of included) {
      const isPage = (path: string) =>
        namesMarkdown(path) && (place.matches?.(path) ?? true) && pageIdOf(project, path) !== undefined;
      const walk = (from: string) =>
        walkFiles(root, from, {
          enters: (dir) => dir !== wikiDir && stemOf(dir) !== "node_modules",
          // Another repository has ignore rules, and perhaps a wiki, of its own.
          skipsRepositories: place.mayHoldUnrelated === true,
          leftOut: place.mayHoldUnrelated ? ignored : undefined,
          visit(path, entry) {
            if (isPage(path) && (entry.isFile() || isSafeFile(path))) paths.add(path);
          },
          onError,
        });
      if (`${place.dir}/`.startsWith(`${wikiDir}/`)) continue;
      if (place.file === undefined && isInside(place.dir)) walk(place.dir);
      if (place.file !== undefined && isPage(place.file) && isSafeFile(place.file)) paths.add(place.file);
    }
    return [...paths];
  };
}

function onError(dir: string, cause: unknown): void {
  if (hasCode(cause, "ENOTDIR")) return;
  throw new AlmanacError("wiki-unreadable", `cannot read ${dir}: ${messageOf(cause)}`, {
    hint: 'Make it a folder that you have permission to read, or take it out of "include".',
    cause,
  });
}

/** The paths of the included pages. */
export const listIncluded = async (repository: Repository, project: Project) =>
  (await createIncludedLister(repository, project))();
