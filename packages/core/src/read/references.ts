import type { Page } from "@codealmanac/wiki-format";
import {
  addressOf,
  cleanFilePath,
  foreignFolderOf,
  type Layout,
  linkedPath,
  slugOf,
  stemOf,
} from "@codealmanac/wiki-format/links";
import type { IndexedReference } from "../ports/page-index.js";

/** The same for a page's path and for every way of writing a link to it. Other pages may share it. */
export function referenceKey(path: string): string {
  return slugOf(stemOf(path.replace(/\/$|\.(?:mdx?|html?)$/i, "").replace(/\/README$/i, "")));
}

/** The keys of all the links that may lead to a page. On a site, a link may name its folder or its address. */
export function referenceKeysOf(layout: Layout, { path, frontmatter }: Page): string[] {
  const folder = foreignFolderOf(layout, path);
  const address = folder && addressOf(folder, path, frontmatter);
  const others = folder ? [path.replace(/\/index\.mdx?$/i, ""), address ?? path] : [];
  if (folder && /\/README\.md$/i.test(path)) others.push("index");
  return [...new Set([path, ...others].map(referenceKey))];
}

/** A name for a file, which is not yet placed. It is kept between backticks, so that it is never taken for a path. */
export const referenceToName = (from: string, name: string, path: string): IndexedReference => ({
  from,
  kind: "file",
  target: `\`${name}\``,
  key: referenceKey(path),
});

export const nameInReference = ({ kind, target }: IndexedReference) =>
  kind === "file" ? /^`(.+)`$/.exec(target)?.[1] : undefined;

/** `named` are further files that should lead to the page, although it does not cite them. */
export function referencesOf({ path: from, links, files }: Page, named: string[]): IndexedReference[] {
  const all = new Map<string, IndexedReference>();
  function add(kind: IndexedReference["kind"], target: string): void {
    const name = `${kind} ${target}`;
    if (target === "" || all.has(name)) return;
    all.set(name, {
      from,
      kind,
      target,
      key: referenceKey(kind === "link" ? linkedPath(from, target) : target),
    });
  }
  for (const { kind, target } of links)
    add(kind, kind === "wikilink" && target ? cleanFilePath(target) : target);
  for (const { path } of files) add("file", path.replace(/\/$/, ""));
  for (const path of named) add("file", path);
  return [...all.values()];
}
