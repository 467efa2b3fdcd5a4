import type { PageEntry, SearchEntry } from "../../src/data.js";

/** An exported site searches in the browser, so there it must itself put each successor above its retired page. */
export function successorsFirst(hits: SearchEntry[], pages: PageEntry[]): SearchEntry[] {
  const entries = new Map(pages.map((page) => [page.id, page]));
  const found = new Map(hits.map((hit) => [hit.id, hit]));
  const placed = new Set<string>();
  function place(id: string): SearchEntry[] {
    if (placed.has(id)) return [];
    placed.add(id);
    const page = entries.get(id);
    const holds = page && !page.retired && !page.archived;
    const hit = found.get(id) ?? (holds ? { id, title: page.title, summary: page.summary } : undefined);
    return [...(page?.retired?.by ?? []).flatMap(place), ...(hit ? [hit] : [])];
  }
  return hits.flatMap(({ id }) => place(id));
}
