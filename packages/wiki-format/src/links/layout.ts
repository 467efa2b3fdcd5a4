/** Where a wiki keeps its files. Both folders are relative to the project root. */
export interface Layout {
  wikiDir: ".almanac" | "almanac";
  pagesDir: ".almanac/pages" | "almanac";
}

/** A layout's folders under any names, for the functions that need no more than that. */
export type LayoutFolders = Record<keyof Layout, string>;

/** The layout of a new wiki. */
export const DOT_LAYOUT: Layout = { wikiDir: ".almanac", pagesDir: ".almanac/pages" };
/** The layout in which the pages lie directly in `almanac/`. */
export const PLAIN_LAYOUT: Layout = { wikiDir: "almanac", pagesDir: "almanac" };

/** The path of topics.yaml, from the project root. */
export const topicsPath = (layout: Layout) => `${layout.wikiDir}/topics.yaml`;
