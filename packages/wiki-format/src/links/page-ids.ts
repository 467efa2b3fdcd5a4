// The wiki's own pages and the included ones share one set of ids. Including a folder must not change where a link
// leads on either side, so the resolver needs to know on which side an id lies.
import { pageIdOf } from "./ids.js";
import { includedFolderOf, type Layout, pathIn } from "./layout.js";

/** The ids of the pages that are there. */
export interface PageIds {
  /** The id of the page at `path`. Undefined if there is none, or if a page of the wiki holds that id in its place. */
  at(path: string): string | undefined;
  /** Tests whether an id lies on the same side as the page at `path`. Undefined when nothing is included. */
  sideOf(path: string): ((id: string) => boolean) | undefined;
}

export function createPageIds(layout: Layout, ids: Set<string>, exists: (path: string) => boolean): PageIds {
  const known = new Map<string, boolean>();
  const isIncluded = (path: string) => includedFolderOf(layout, path) !== undefined;

  function isOwn(id: string): boolean {
    const paths = [`${id}.md`, `${id}/README.md`].map((name) => pathIn(layout.pagesDir, name));
    const verdict = known.get(id) ?? paths.some((path) => pageIdOf(layout, path) === id && exists(path));
    known.set(id, verdict);
    return verdict;
  }

  return {
    at(path) {
      const id = pageIdOf(layout, path);
      return id !== undefined && ids.has(id) && !(isIncluded(path) && isOwn(id)) ? id : undefined;
    },
    sideOf: (path) => (layout.included ? (id) => isOwn(id) !== isIncluded(path) : undefined),
  };
}
