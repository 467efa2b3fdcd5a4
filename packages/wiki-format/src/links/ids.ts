import { posix } from "node:path";
import { namesMarkdown, withoutExtension } from "./extensions.js";
import {
  type ForeignFolder,
  foreignFolderOf,
  includedFolderOf,
  isBelow,
  type Layout,
  pathBelow,
  pathIn,
} from "./layout.js";
import { isInBundle, isListingName, isOpenWikiFile } from "./okf-files.js";

/** In the `almanac/` layout, these top folders hold AlmanacCode's manual and state. */
const RESERVED = /^almanac\/(?:manual|jobs)\//;

/**
 * Whether `path` is one of the wiki's own pages, as an included page is not. It is from the project root, with
 * forward slashes. Hidden names are editors' state and lock files.
 */
export function isPagePath(layout: Layout, path: string): boolean {
  const { pagesDir: dir, dialect } = layout;
  if (dialect) return isBelow(dir, path) && pageIdOf(layout, path) !== undefined;
  return path.startsWith(`${dir}/`) && /\.md$/i.test(path) && !path.includes("/.") && !RESERVED.test(path);
}

/** Whether a Markdown file in the folder `dir` would be one of the wiki's own pages. */
export const mayHoldPages = (layout: Layout, dir: string) => isPagePath(layout, pathIn(dir, "page.md"));

/** Whether `path` is an `index.md` or a `log.md` of the wiki, where that is an OKF bundle. They are no pages. */
export const isListingPath = (layout: Layout, path: string) =>
  isListingName(path) && isInBundle(layout, path) && mayHoldPages(layout, posix.dirname(path));

function isForeignPage({ dir, dialect, siteDir = dir }: ForeignFolder, path: string): boolean {
  if (dialect === "okf" && (isListingName(path) || isOpenWikiFile({ dir: siteDir }, path))) return false;
  const below = pathBelow(dir, path);
  return below !== undefined && namesMarkdown(below) && !/(?:^|\/)(?:\.|node_modules\/)/.test(below);
}

/** The id of the page at `path`, the wiki's own or an included one. Undefined when that is no page. */
export function pageIdOf(layout: Layout, path: string): string | undefined {
  const folder = foreignFolderOf(layout, path);
  if (folder) {
    if (!isForeignPage(folder, path)) return undefined;
    const name = includedFolderOf(layout, path) ? path : pathBelow(folder.dir, path);
    return name && withoutExtension(name).normalize("NFC");
  }
  if (!isPagePath(layout, path)) return undefined;
  const id = path.slice(layout.pagesDir.length + 1, -".md".length).normalize("NFC");
  return layout.wikiDir === layout.pagesDir ? id.replace(/\/README$/, "") : id;
}

/** The paths at which a page of someone else's with this id may lie. */
export function pagePathsOf(layout: Layout, id: string): string[] {
  const paths = [pathIn(layout.pagesDir, id), id].flatMap((base) => [`${base}.md`, `${base}.mdx`]);
  return paths.filter((path) => foreignFolderOf(layout, path) && pageIdOf(layout, path) === id);
}

/** Lower case, with each run of anything but letters and digits, in any script, as one hyphen. C++ and C# keep their signs. */
export function slugOf(name: string): string {
  const lower = name.normalize("NFC").toLowerCase();
  // The Unicode classes take two milliseconds to compile, which most commands need not pay.
  const separators = /[\u0080-\uffff]/.test(lower)
    ? /(?<=\p{L})([+#]+)(?![\p{L}+#])|[^\p{L}\p{N}\p{M}]+/gu
    : /(?<=[a-z])([+#]+)(?![a-z+#])|[^a-z\d]+/g;
  return lower.replace(separators, (_, sign = "-") => sign).replace(/^-|-$/g, "") || lower.trim();
}

/** The last part of an id or a path. */
export const stemOf = (id: string) => id.slice(id.lastIndexOf("/") + 1);
