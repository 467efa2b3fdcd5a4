import { posix } from "node:path";
import { unescape as unescapePercent } from "node:querystring";
import type { Reference } from "../markdown/references.js";
import type { FileReference, PageLink } from "../pages/model.js";
import { type ForeignFolder, foreignFolderOf, isBelow, type Layout } from "./layout.js";
import { PLACE_IN_FILE } from "./line-ranges.js";
import { isInBundle, repositoryPathOf } from "./okf-files.js";
import { contentRootOf, isAddress, isSite, namesAsset, pathsMeantBy, startsAtSite } from "./site-paths.js";

const ELSEWHERE = /^(?:[a-z][a-z0-9+.-]*:|\/\/)/i;
/** No system has a longer path, and Node takes quadratic time to tidy one that is all `../`. */
const LONGEST_PATH = 4096;

/** Forward slashes, no `./`, and no `:12` or `#L12` at the end. A trailing slash stays. */
export function cleanFilePath(path: string): string {
  return posix.normalize(path.slice(0, LONGEST_PATH).replaceAll("\\", "/").replace(PLACE_IN_FILE, ""));
}

/** The path from the project root that a Markdown link in the file `from` leads to. */
export function linkedPath(from: string, target: string): string {
  return target.startsWith("/") ? posix.join(".", target) : posix.join(posix.dirname(from), target);
}

/** A link's target without its escapes and query, and its anchor. Undefined for the web, other wikis and what is too long for a path. */
export function parseTarget(
  kind: Reference["kind"],
  written: string,
): Pick<PageLink, "target" | "anchor"> | undefined {
  if (written.length > LONGEST_PATH || ELSEWHERE.test(written)) return undefined;
  const [target = "", anchor] = written.split("#", 2).map(kind === "wikilink" ? String : decode);
  const hasQuery = kind !== "wikilink" && written.includes("?");
  return { target: hasQuery ? target.replace(/\?\w+=.*/s, "") : target, anchor };
}

/** What a link means, as far as its text tells. Undefined for the web and for other wikis. */
export function classifyLink(
  layout: Layout,
  from: string,
  { kind, target: written, line }: Reference,
): PageLink | FileReference | undefined {
  const file = repositoryPathOf(written);
  if (file !== undefined && isInBundle(layout, from)) return { path: cleanFilePath(file), via: "link", line };
  const parsed = parseTarget(kind, written);
  if (!parsed) return undefined;
  const { target, anchor } = parsed;
  if (kind === "wikilink") {
    if (target.endsWith("/")) return { path: cleanFilePath(target), via: kind, line };
    return { kind, target, anchor, line };
  }
  const folder = foreignFolderOf(layout, from);
  if (folder) return classifyForeignLink(layout, folder, from, { kind: "link", target, anchor, line });
  const path = linkedPath(from, target);
  const mayBePage = kind === "link" && isAmongPages(layout, path);
  return mayBePage ? { kind, target, anchor, line } : { path, via: "link", line };
}

function isAmongPages(layout: Layout, path: string): boolean {
  const folder = foreignFolderOf(layout, path) ?? foreignFolderOf(layout, `${path}/`);
  return folder !== undefined || `${path}/`.startsWith(`${layout.pagesDir}/`);
}

const BASE_URL = /^\{\{site\.baseurl\}\}(?=\/)/;
/** A template or an expression, whose value only the site's build knows. */
const COMPUTED = /\{[{%]|\$\{/;

/** A link is a file reference if it can mean only one path, and no page. Otherwise the resolver decides. */
function classifyForeignLink(
  layout: Layout,
  folder: ForeignFolder,
  from: string,
  written: PageLink,
): PageLink | FileReference | undefined {
  const link = { ...written, target: written.target.replace(BASE_URL, "") };
  const { target, line } = link;
  if (COMPUTED.test(target)) return undefined;
  const [path] = pathsMeantBy(folder, from, target);
  const file: FileReference = { path, via: "link", line };
  if (target.startsWith("/") && folder.dialect !== "plain") return link;
  if (namesAsset(target)) {
    // A Docusaurus page may be named `Array.from`, and its address has no extension.
    const isInSite = isBelow(contentRootOf(folder, from), path);
    return folder.dialect === "docusaurus" && isInSite ? link : file;
  }
  const mayBeAddress = isAddress(target) && (isSite(folder) || /\.html?$/i.test(target));
  return target === "" || startsAtSite(target) || mayBeAddress || isAmongPages(layout, path) ? link : file;
}

function decode(written: string): string {
  // A stray percent sign is part of the name.
  return unescapePercent(written.replaceAll("&amp;", "&").replace(/\\([!-/:-@[-`{-~])/g, "$1"));
}

/** VitePress and others put a table of contents at `[[toc]]`. It is thus no fault, though it may reach a page too. */
export const isContentsMarker = ({ kind, target }: { kind: string; target: string }) =>
  kind === "wikilink" && target.toLowerCase() === "toc";
