// The files that someone else's docs name in passing. The index keeps each name as it was written, and it is placed
// when it is asked about, since a file that comes or goes changes what a name means and does not touch the page.
import type { FileFinder } from "@codealmanac/staleness/names";
import type { Page } from "@codealmanac/wiki-format";
import { foreignFolderOf, isBelow } from "@codealmanac/wiki-format/links";
import type { IndexView } from "../ports/page-index.js";
import type { Repository } from "../ports/repository.js";
import { relativeTo, withFolders } from "../project/files/paths.js";
import type { Project } from "../project/project.js";
import { nameInReference, referenceKey } from "./references.js";

export interface NamedFiles {
  find: FileFinder;
  /** The files and folders that a page names, and that are there. */
  of(page: Page): string[];
  /** The paths of the pages that name this path, a folder above it, or a file below it. */
  pagesNaming(view: IndexView, path: string): string[];
  /** The files that have this path, or end in it. */
  endingIn(tail: string): string[];
}

/** Undefined for a wiki of ours alone, and outside Git. `files` are the work tree's, for a caller that has them. */
export async function openNamedFiles(
  { history }: Repository,
  project: Project,
  files?: () => Promise<string[]>,
): Promise<NamedFiles | undefined> {
  const { tree, dialect, included = [] } = project;
  if (!tree || (!dialect && included.length === 0)) return undefined;
  const root = relativeTo(tree.top, project.root);
  const [{ createFileFinder, fileNamesOf }, listed, upstreams] = await Promise.all([
    import("@codealmanac/staleness/names"),
    files?.() ?? history.files(tree, root),
    history.upstreams?.(tree),
  ]);
  const own = root
    ? listed.flatMap((path) => (isBelow(root, path) ? path.slice(root.length + 1) : []))
    : listed;
  const find = createFileFinder(own, upstreams, root);
  return {
    find,
    of: (page) =>
      foreignFolderOf(project, page.path)
        ? fileNamesOf(page.body).flatMap((name) => find(page.path, name).found ?? [])
        : [],
    pagesNaming(view, path) {
      const below = own.filter((file) => isBelow(path, file));
      const related = new Set([path, ...below].flatMap(withFolders));
      const references = [...new Set([...related].map(referenceKey))].flatMap((key) =>
        view.referencesByKey(key),
      );
      return references.flatMap((reference) => {
        const name = nameInReference(reference);
        if (name === undefined) return [];
        const { found, absent } = find(reference.from, name);
        return (found && related.has(found.replace(/\/$/, ""))) || absent.includes(path)
          ? reference.from
          : [];
      });
    },
    endingIn: (tail) => own.filter((file) => `/${file}`.endsWith(`/${tail}`)),
  };
}
