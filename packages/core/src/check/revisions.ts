import type { Page } from "@codealmanac/wiki-format";
import { wordsLost, wordsOf } from "@codealmanac/wiki-format";
import { stemOf } from "@codealmanac/wiki-format/links";

/** An old page and what the edits make of it: at the same path, at another, or nothing. */
export interface Revision {
  before: Page;
  after?: Page;
}

/** A deleted page has moved to the added one that keeps most of its words, or that has its name. */
export function revisionsOf(old: Page[], written: Page[]): Revision[] {
  const byPath = new Map(written.map((page) => [page.path, page]));
  const oldPaths = new Set(old.map(({ path }) => path));
  const revisions: Revision[] = old.map((before) => ({ before, after: byPath.get(before.path) }));
  const deleted = revisions.filter(({ after }) => !after);
  if (deleted.length === 0) return revisions;

  const added = written
    .filter(({ path }) => !oldPaths.has(path))
    .map((page) => ({ page, words: wordsOf(page) }));
  const pairs = deleted.flatMap((revision) => {
    const had = wordsOf(revision.before);
    return added.flatMap(({ page, words }) => {
      const kept = 1 - wordsLost(had, words) / Math.max(1, had.total);
      const likeness = kept + (stemOf(page.id) === stemOf(revision.before.id) ? 0.51 : 0);
      return likeness > 0.5 ? [{ revision, page, likeness }] : [];
    });
  });
  const taken = new Set<Page>();
  for (const { revision, page } of pairs.sort((a, b) => b.likeness - a.likeness)) {
    if (revision.after || taken.has(page)) continue;
    revision.after = page;
    taken.add(page);
  }
  return revisions;
}
