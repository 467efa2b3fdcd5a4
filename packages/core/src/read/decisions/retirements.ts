// Which pages no longer hold. A page is retired if it says so itself, or if another says that it supersedes it.
// With 1 superseded by 2, and 3 saying "Supersedes 2", page 1 has `by: [2]` and `current: [3]`.
import { pageIdOf } from "@codealmanac/wiki-format/links";
import type { IndexView } from "../../ports/page-index.js";
import type { Ports } from "../../ports/ports.js";
import { isNotePath } from "../../project/notes.js";
import type { OpenWiki } from "../open.js";
import type { Retired, RetiredMark } from "./model.js";
import { createRecordFinder } from "./record-finder.js";

/** Each method takes and gives the paths of pages. It can be used after the index is closed. */
export interface Retirements {
  has(path: string): boolean;
  /** The pages that directly took the place of this one. */
  successors(path: string): string[];
  /** The pages that hold today in place of this one. A cycle has none. */
  current(path: string): string[];
  /** Adds `retired` to what a read gives of a retired page. Any other is given back as it is. */
  mark<Entry extends { path: string }>(entry: Entry): Entry & RetiredMark;
}

interface Entry {
  status: Retired["status"];
  successors: Set<string>;
  notFound: string[];
}

export const readRetirements = (ports: Pick<Ports, "index">, wiki: OpenWiki) =>
  ports.index.read(wiki, (view) => retirementsIn(wiki, view));

export function retirementsIn(wiki: OpenWiki, view: IndexView): Retirements {
  const entries = entriesIn(wiki, view);
  const idsOf = (paths: string[]) => paths.flatMap((path) => pageIdOf(wiki.project, path) ?? []);
  const successors = (path: string) => [...(entries.get(path)?.successors ?? [])];
  const current = (path: string) => [...laterThan(entries, path)].filter((each) => !entries.has(each));
  return {
    has: (path) => entries.has(path),
    successors,
    current,
    mark(page) {
      const entry = entries.get(page.path);
      if (!entry) return page;
      const { status, notFound } = entry;
      const [by, now] = [idsOf(successors(page.path)), idsOf(current(page.path))];
      return { ...page, retired: { status, by, current: now, ...(notFound.length > 0 && { notFound }) } };
    },
  };
}

function entriesIn(wiki: OpenWiki, view: IndexView): Map<string, Entry> {
  const entries = new Map<string, Entry>();
  // Nobody has checked a note, so it retires nothing.
  const standings = (view.standings?.() ?? []).filter(({ path }) => !isNotePath(wiki.project, path));
  if (standings.length === 0) return entries;
  const find = createRecordFinder(wiki, view);

  for (const { path, retired } of standings) {
    if (!retired) continue;
    const found = (retired.by ?? []).map((name) => ({ name, to: find(path, name) }));
    entries.set(path, {
      status: retired.status,
      successors: new Set(found.flatMap(({ to }) => (to === undefined || to === path ? [] : to))),
      notFound: found.filter(({ to }) => to === undefined).map(({ name }) => name.target),
    });
  }
  const inferred = new Set<string>();
  for (const { path, supersedes = [] } of standings) {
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
function laterThan(entries: Map<string, Entry>, path: string): Set<string> {
  const later = new Set(entries.get(path)?.successors);
  for (const each of later) for (const next of entries.get(each)?.successors ?? []) later.add(next);
  return later;
}
