// The places where the tool that publishes a folder looks for a link's target. Its config is a program, or may load
// plugins, so nothing here reads it: each place that a usual set-up allows is tried, the likeliest first.

import { posix } from "node:path";
import { namesMarkdown } from "./extensions.js";
import { type ForeignFolder, isBelow, pathBelow } from "./layout.js";

const SITE_ALIAS = "@site/";
/** Docusaurus keeps a whole copy of the pages for each version and for each language. */
const CONTENT_ROOT = /^(?:versioned_docs\/[^/]+|i18n\/[^/]+\/[^/]+\/[^/]+|[^/]+)(?=\/)/;

/** Whether a target has the extension of a picture, a source file or anything else that is no page. */
export const namesAsset = (target: string) => /[^/.]\.(?!(?:mdx?|html?)$)[a-z][a-z\d]*$/i.test(target);
/** Whether a target is what a browser would show, such as `../setup/` or `setup.html`, and no file's name. */
export const isAddress = (target: string) => !namesMarkdown(target) && !namesAsset(target);
export const startsAtSite = (target: string) => target.startsWith("/") || target.startsWith(SITE_ALIAS);

/** Whether a generator turns the folder into web pages, whose addresses differ from the names of the files. */
export const isSite = ({ dialect }: ForeignFolder) => dialect !== "plain" && dialect !== "okf";

/** The folder at which the address of the page at `path` starts. */
export function contentRootOf({ dir, dialect, siteDir = dir }: ForeignFolder, path: string): string {
  if (dialect !== "docusaurus") return siteDir;
  const home = !isBelow(siteDir, path) ? posix.dirname(siteDir) : siteDir;
  return posix.join(home, CONTENT_ROOT.exec(pathBelow(home, path) ?? "")?.[0] ?? ".");
}

/** The paths from the project root that a link in the page at `from` may mean. There is always one. */
export function pathsMeantBy(folder: ForeignFolder, from: string, target: string): [string, ...string[]] {
  const { dir, dialect, siteDir = dir } = folder;
  const root = contentRootOf(folder, from);
  const below = (base: string) => posix.join(base, target);
  if (target.startsWith(SITE_ALIAS)) return [posix.join(siteDir, target.slice(SITE_ALIAS.length))];
  if (target.startsWith("/")) {
    if (dialect === "plain") return [below("."), below(dir)];
    if (dialect !== "docusaurus") return [below(root), below(".")];
    const [assets, ownPages] = [below(`${siteDir}/static`), below(`${siteDir}/src/pages`)];
    return namesAsset(target)
      ? [assets, below(root), below(siteDir), below(".")]
      : [below(root), below(siteDir), assets, ownPages, below(".")];
  }
  const beside = below(posix.dirname(from));
  if (dialect === "docusaurus" && !/^\.\.?\//.test(target)) return [beside, below(root), below(siteDir)];
  // MkDocs serves `guide/setup.md` at `guide/setup/`, so an address there starts one folder deeper than the file.
  if (dialect === "mkdocs" && isAddress(target)) return [beside, below(from.replace(/\.md$/i, ""))];
  return [beside];
}

/** The Markdown files that may be shown for `path`, which may lack an extension, end in `.html` or be a folder. */
export function markdownFilesFor(path: string): string[] {
  if (namesMarkdown(path)) return [path];
  const base = path.replace(/\/$|(?:\/index)?\.html?$/i, "");
  const indexes = ["index.md", "index.mdx", "README.md", "README.mdx", "readme.md"];
  const folder = posix.basename(base) === "index" ? posix.dirname(base) : base;
  return [`${base}.md`, `${base}.mdx`, ...indexes.map((name) => posix.join(folder, name))];
}

/** The React components that Docusaurus may show at an address, as `src/pages/team.tsx` at `/team`. */
export function componentPagesFor({ dir, dialect, siteDir = dir }: ForeignFolder, target: string): string[] {
  if (dialect !== "docusaurus" || !target.startsWith("/")) return [];
  const base = posix.join(siteDir, "src/pages", target).replace(/\/$/, "");
  return ["tsx", "jsx", "js", "ts"].map((extension) => `${base}.${extension}`);
}

/**
 * Whether a link that leads to nothing here may still work where the folder is published. The rest of the site, a
 * plugin or a redirect may serve its address.
 */
export function mayLeadElsewhere(folder: ForeignFolder, from: string, target: string): boolean {
  if (!isAddress(target)) return false;
  const isPartOfSite = isBelow(contentRootOf(folder, from), folder.dir) && folder.dir !== ".";
  return target.startsWith("/") || (isSite(folder) && isPartOfSite);
}
