// Which pages no longer hold. A page is retired if it says so itself, or if another says that it supersedes it.
// With 1 superseded by 2, and 3 saying "Supersedes 2", pages 1 and 2 are retired, and their successors are 2 and 3.
import type { Page } from "@codealmanac/wiki-format";
import { isNotePath } from "../notes.js";
import type { Project } from "../project.js";
import { createRecordFinder, type Records } from "./record-finder.js";

export interface RetiredPage {
  status: NonNullable<Page["retired"]>["status"];
  /** The paths of the pages that directly took its place. */
  successors: Set<string>;
  /** The successors that it names and the wiki does not have. */
  notFound: string[];
}

/** Why a page is no part of what the wiki holds to be true today. Undefined for a live page. */
export function whyNotLive(
  project: Project,
  { path, archived }: Pick<Page, "path" | "archived">,
  retired?: { has(path: string): boolean },
): "note" | "retired" | "archived" | undefined {
  if (isNotePath(project, path)) return "note";
  if (retired?.has(path)) return "retired";
  return archived ? "archived" : undefined;
}

/** The retired pages, by path. `pages` must hold every page that has `retired` or `supersedes`. */
export function retiredPages(
  project: Project,
  pages: Pick<Page, "path" | "retired" | "supersedes">[],
  records: Records,
): Map<string, RetiredPage> {
  const entries = new Map<string, RetiredPage>();
  // Nobody has checked a note, so it retires nothing.
  const statuses = pages.filter(
    ({ path, retired, supersedes }) => (retired || supersedes) && !isNotePath(project, path),
  );
  if (statuses.length === 0) return entries;
  const find = createRecordFinder(project, records);

  for (const { path, retired } of statuses) {
    if (!retired) continue;
    const found = (retired.by ?? []).map((name) => ({ name, to: find(path, name) }));
    entries.set(path, {
      status: retired.status,
      successors: new Set(found.flatMap(({ to }) => (to === undefined || to === path ? [] : to))),
      notFound: found.filter(({ to }) => to === undefined).map(({ name }) => name.target),
    });
  }
  const inferred = new Set<string>();
  for (const { path, supersedes = [] } of statuses) {
    for (const old of supersedes.map((name) => find(path, name))) {
      if (old === undefined || old === path) continue;
      const entry = entries.get(old) ?? { status: "superseded", successors: new Set(), notFound: [] };
      if (!entries.has(old)) inferred.add(old);
      entry.successors.add(path);
      entries.set(old, entry);
    }
  }
  // Claims that go round in a circle contradict one another, so only a page's own word counts there.
  for (const path of [...inferred].filter((each) => laterThan(entries, each).has(each))) entries.delete(path);
  return entries;
}

/** The successors of a page, and theirs, to the end. */
export function laterThan(entries: Map<string, RetiredPage>, path: string): Set<string> {
  const later = new Set(entries.get(path)?.successors);
  for (const each of later) for (const next of entries.get(each)?.successors ?? []) later.add(next);
  return later;
}
