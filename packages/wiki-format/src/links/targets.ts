import { posix } from "node:path";
import { unescape as unescapePercent } from "node:querystring";
import type { Reference } from "../markdown/references.js";
import type { FileReference, PageLink } from "../pages/model.js";
import { foreignFolderOf, type Layout } from "./layout.js";
import { isInBundle, repositoryPathOf } from "./okf-files.js";

const ELSEWHERE = /^(?:[a-z][a-z0-9+.-]*:|\/\/)/i;
/** No system has a longer path, and Node takes quadratic time to tidy one that is all `../`. */
const LONGEST_PATH = 4096;

/** Forward slashes, no `./`, and no `:12` or `#L12` at the end. A trailing slash stays. */
export function cleanFilePath(path: string): string {
  return posix.normalize(
    path
      .slice(0, LONGEST_PATH)
      .replaceAll("\\", "/")
      .replace(/(?::\d+(?:[-:]\d+)?|#L\d+(?:-L?\d+)?)$/, ""),
  );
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
  const path = linkedPath(from, target);
  const mayBePage =
    `${path}/`.startsWith(`${layout.pagesDir}/`) ||
    (foreignFolderOf(layout, path) ?? foreignFolderOf(layout, `${path}/`));
  return kind === "link" && mayBePage ? { kind, target, anchor, line } : { path, via: "link", line };
}

function decode(written: string): string {
  // A stray percent sign is part of the name.
  return unescapePercent(written.replaceAll("&amp;", "&").replace(/\\([!-/:-@[-`{-~])/g, "$1"));
}

/** VitePress and others put a table of contents at `[[toc]]`. It is thus no fault, though it may reach a page too. */
export const isContentsMarker = ({ kind, target }: { kind: string; target: string }) =>
  kind === "wikilink" && target.toLowerCase() === "toc";
