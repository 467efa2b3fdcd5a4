import type { Problem } from "../model/diagnostic.js";
import { type RetiredPage, whyNotLive } from "../project/decisions/retired-pages.js";
import type { GitProject } from "../project/git-project.js";
import { isLocked, reasonToReview } from "./review.js";
import type { Revision } from "./revisions.js";
import { pageIn, retiredIn, type WikiState } from "./wiki-state.js";

/** In a small wiki, retiring one feature may archive most of the pages. */
const MOST_FREELY_ARCHIVED = 3;

/**
 * Readers are not served archived and retired pages, so archiving or retiring most of them empties the wiki. One page
 * can retire others without an edit to them, even those that a run may not change.
 */
export function archivedPages(
  project: GitProject,
  [before, after]: [WikiState, WikiState],
  revisions: Revision[],
  pageCount: number,
): Problem[] {
  const mayRetire = [...before.pages, ...after.pages].some(
    ({ retired, supersedes }) => retired || supersedes,
  );
  const retiredOf = (state: WikiState) =>
    mayRetire ? retiredIn(project, state) : new Map<string, RetiredPage>();
  const [was, now] = [retiredOf(before), retiredOf(after)];
  const touched = new Set(after.pages.map(({ path }) => path));
  const untouched = [...now.keys()]
    .filter((path) => !touched.has(path))
    .flatMap((path) => pageIn(project, before, path) ?? [])
    .map((page): Revision => ({ before: page, after: page }));
  const ended = [...revisions, ...untouched].flatMap(({ before: page, after: next }) =>
    next && !whyNotLive(project, page, was) && whyNotLive(project, next, now)
      ? { page, isEdited: page !== next, what: `${page.id} is ${now.get(next.path)?.status ?? "archived"}` }
      : [],
  );

  const isMost = ended.length > MOST_FREELY_ARCHIVED && ended.length > pageCount / 2;
  return ended.flatMap(({ page, isEdited, what }) => {
    const hold = (code: string, why: string) => reasonToReview(code, page.path, `${what}, ${why}`);
    // An edit to a locked page is held in any case.
    if (!isEdited && isLocked(page)) return hold("page-locked", "though it is marked locked: true");
    if (before.included.includes(page.path)) return hold("included-retired", "though it is an included page");
    return isMost ? hold("pages-archived", "as are most pages of the wiki") : [];
  });
}
