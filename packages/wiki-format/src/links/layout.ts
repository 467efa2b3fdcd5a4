/** Whose conventions a folder of Markdown follows, when it is not a wiki of ours. `plain` is what GitHub shows. */
export type Dialect = "plain" | "mkdocs" | "docusaurus" | "jekyll" | "mdbook" | "okf";

/** How a folder of someone else's Markdown is read. */
export interface Conventions {
  dialect: Dialect;
  /**
   * Where a link that begins with a slash starts, from the project root: the pages of a site, the root of a bundle, or
   * the folder of Docusaurus's config. Without it, that is the folder itself.
   */
  siteDir?: string;
  /** The folders inside it that have conventions of their own, as `docs` may in a repository that is read whole. */
  sites?: ForeignFolder[];
}

/** A folder of someone else's Markdown that is read where it lies. */
export interface ForeignFolder extends Conventions {
  /** From the project root. */
  dir: string;
}

/** A folder that is read beside the wiki. Its pages' ids start at the project root. */
export interface IncludedFolder extends ForeignFolder {
  /** Whether a file below `dir` is among those included. Without it, all are. */
  matches?: (path: string) => boolean;
}

/** Where a wiki keeps its files. Both folders are relative to the project root, which is itself `.`. */
export interface Layout extends Partial<Conventions> {
  wikiDir: string;
  pagesDir: string;
  /** Set when the wiki is a folder of someone else's. Then `wikiDir` and `pagesDir` are the same. */
  dialect?: Dialect;
  included?: IncludedFolder[];
}

/** The layout of a new wiki. */
export const DOT_LAYOUT: Layout = { wikiDir: ".almanac", pagesDir: ".almanac/pages" };
/** The layout in which the pages lie directly in `almanac/`. */
export const PLAIN_LAYOUT: Layout = { wikiDir: "almanac", pagesDir: "almanac" };

/** The path of `name` in the folder `dir`, which may be `.`. */
export const pathIn = (dir: string, name: string) => (dir === "." ? name : `${dir}/${name}`);

/** What follows `dir` in `path`, or undefined if `path` is not below it. */
export function pathBelow(dir: string, path: string): string | undefined {
  if (dir === ".") return /^(?:\.\.(?:\/|$)|\/)/.test(path) ? undefined : path;
  return path.startsWith(`${dir}/`) ? path.slice(dir.length + 1) : undefined;
}

/** Whether `path` lies in the folder `dir`, at any depth. Both start at the same place, which is itself `.`. */
export const isBelow = (dir: string, path: string) => pathBelow(dir, path) !== undefined;

export const isAtOrBelow = (dir: string, path: string) => path === dir || isBelow(dir, path);

/** Whether the wiki is a folder of someone else's, which is used as it is and gets none of our own files. */
export const isForeign = (layout: Layout) => layout.dialect !== undefined;

/** The path of topics.yaml, from the project root. */
export const topicsPath = (layout: Layout) => pathIn(layout.wikiDir, "topics.yaml");

/** The included folder that holds `path`. What lies in the wiki itself is never included. */
export function includedFolderOf(layout: Layout, path: string): IncludedFolder | undefined {
  if (!layout.included || isBelow(layout.wikiDir, path)) return undefined;
  return layout.included.find(({ dir, matches }) => isBelow(dir, path) && (matches?.(path) ?? true));
}

/** The folder whose conventions hold for `path`. Undefined in a wiki of ours, and outside every folder. */
export function foreignFolderOf(layout: Layout, path: string): ForeignFolder | undefined {
  const { pagesDir: dir, dialect, siteDir, sites } = layout;
  const isOwn = dialect && isBelow(dir, path);
  const folder = isOwn ? { dir, dialect, siteDir, sites } : includedFolderOf(layout, path);
  const site = folder?.sites?.find((each) => isBelow(each.dir, path));
  // Ids still start at the outer folder.
  return folder && site ? { ...site, dir: folder.dir } : folder;
}

/** The markup that the page at `path` may hold besides Markdown. */
export function markupOf(layout: Layout, path: string): "mdx" | "mkdocs" | undefined {
  const dialect = foreignFolderOf(layout, path)?.dialect;
  if (dialect === "docusaurus" || (dialect && /\.mdx$/i.test(path))) return "mdx";
  return dialect === "mkdocs" ? dialect : undefined;
}
