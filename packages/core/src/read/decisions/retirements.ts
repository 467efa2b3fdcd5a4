import { pageIdOf } from "@codealmanac/wiki-format/links";
import type { IndexView } from "../../ports/page-index.js";
import type { Ports } from "../../ports/ports.js";
import { laterThan, retiredPages } from "../../project/decisions/retired-pages.js";
import { namesOf, type OpenedWiki } from "../open.js";
import type { RetiredMark } from "./model.js";

/** Each method takes and gives the paths of pages. It can be used after the index is closed. */
export interface Retirements {
  has(path: string): boolean;
  /** The pages that directly took the place of this one. */
  successors(path: string): string[];
  /** The pages that hold today in place of this one. A cycle has none. */
  current(path: string): string[];
  /** Adds `retired` to what a read gives of a retired page. Any other is given back as it is. */
  mark<Item extends { path: string }>(item: Item): Item & RetiredMark;
}

export const readRetirements = (ports: Pick<Ports, "index">, wiki: OpenedWiki) =>
  ports.index.read(wiki, (view) => retirementsIn(wiki, view));

export function retirementsIn(wiki: OpenedWiki, view: IndexView): Retirements {
  const entries = retiredPages(wiki.project, view.statuses?.() ?? view.outlines(), {
    names: () => namesOf(wiki),
    list: () => view.list(),
  });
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
