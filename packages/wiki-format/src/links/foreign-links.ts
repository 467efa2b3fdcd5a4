// Where a Markdown link in someone else's folder leads: to a file by its path, or else to a page by its address.

import { posix } from "node:path";
import { addressFieldsIn, addressOf, comparableAddress } from "./addresses.js";
import { namesMarkdown } from "./extensions.js";
import { pagePathsOf } from "./ids.js";
import { type ForeignFolder, foreignFolderOf, type Layout } from "./layout.js";
import type { LinkTarget } from "./resolver.js";
import {
  componentPagesFor,
  contentRootOf,
  isSite,
  markdownFilesFor,
  namesAsset,
  pathsMeantBy,
} from "./site-paths.js";

export interface ForeignPages {
  layout: Layout;
  ids: Set<string>;
  /** The id of the page at a path, if one is there. */
  pageAt(path: string): string | undefined;
  exists(path: string): boolean;
  /** The text of a page. It is asked for only when a link names no file. */
  textAt?(path: string): string | undefined;
}

/** What a site may put before every address: its own name, `/docs`, or both, and a version. */
const BASE = /^\/(?!blog\b)([^/]+)(?:\/(?:docs|next|latest|v?\d[\d.x]*))*(?=\/[^/]|(?<=\/docs)\/?$)/;
const ATTACHMENTS = [".", "attachments", "Attachments", "assets", "images"];

export function createForeignResolver({ layout, ids, pageAt, exists, textAt }: ForeignPages) {
  let addresses: ReturnType<typeof readAddresses> | undefined;

  function readAddresses() {
    const [idAt, ofPath] = [new Map<string, string>(), new Map<string, string>()];
    for (const id of ids) {
      const paths = pagePathsOf(layout, id);
      const folder = foreignFolderOf(layout, paths[0] ?? "");
      const path = folder && hasAddresses(folder) ? paths.find(exists) : undefined;
      const address = folder && path && addressOf(folder, path, addressFieldsIn(textAt?.(path) ?? ""));
      if (!address) continue;
      idAt.set(contentRootOf(folder, path) + comparableAddress(address), id);
      ofPath.set(path, address);
    }
    return { idAt, ofPath };
  }

  function pageAmong(paths: string[]): string | undefined {
    const found = paths.flatMap(markdownFilesFor).map(pageAt);
    return found.find((id) => id !== undefined);
  }

  function pageAtAddress(folder: ForeignFolder, from: string, target: string): string | undefined {
    if (!hasAddresses(folder) || namesMarkdown(target)) return undefined;
    addresses ??= readAddresses();
    const { idAt, ofPath } = addresses;
    const root = contentRootOf(folder, from);
    const own = ofPath.get(from) ?? `/${posix.relative(`/${root}`, `/${from}`)}`;
    // A setting decides whether the page's own address ends in a slash, and so where a relative link starts.
    const bases = target.startsWith("/") ? ["/"] : [posix.dirname(own), own];
    return bases.map((base) => idAt.get(root + comparableAddress(posix.join(base, target)))).find(Boolean);
  }

  function follow(folder: ForeignFolder, from: string, target: string): LinkTarget | undefined {
    const paths = pathsMeantBy(folder, from, target);
    const asset = namesAsset(target) ? paths.find(exists) : undefined;
    if (asset !== undefined) return { kind: "file", path: asset };
    const id = pageAmong(paths) ?? pageAtAddress(folder, from, target);
    if (id !== undefined) return { kind: "page", id };
    const path =
      paths.find(exists) ??
      paths.flatMap(markdownFilesFor).find(exists) ??
      componentPagesFor(folder, target).find(exists);
    return path === undefined ? undefined : { kind: "file", path };
  }

  /** A first part that is one of the site's own folders is no base. */
  function withoutBase(folder: ForeignFolder, from: string, target: string): string | undefined {
    const [base, first = ""] = (isSite(folder) && !namesMarkdown(target) && BASE.exec(target)) || [];
    if (!base || exists(posix.join(contentRootOf(folder, from), first))) return undefined;
    return target.slice(base.length) || "/";
  }

  function link(folder: ForeignFolder, from: string, target: string): LinkTarget {
    const shorter = withoutBase(folder, from, target);
    const whole = follow(folder, from, target);
    const short = shorter && whole?.kind !== "page" ? follow(folder, from, shorter) : undefined;
    // `/docs` is also the name of a folder, but a reader gets the page at that address.
    const found = short?.kind === "page" ? short : (whole ?? short);
    if (found) return found;
    const [path] = pathsMeantBy(folder, from, target);
    return namesAsset(target) ? { kind: "file", path } : { kind: "broken", candidates: [] };
  }

  /** A vault names a picture without its folder, as in `![[chart.png]]`. */
  function attachment({ dir }: ForeignFolder, from: string, name: string): string | undefined {
    const homes = [posix.dirname(from), dir];
    return homes.flatMap((home) => ATTACHMENTS.map((below) => posix.join(home, below, name))).find(exists);
  }

  return { link, attachment };
}

const hasAddresses = ({ dialect }: ForeignFolder) => dialect === "docusaurus" || dialect === "jekyll";
