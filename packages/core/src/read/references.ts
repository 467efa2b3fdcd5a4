import type { Page } from "@codealmanac/wiki-format";
import { cleanFilePath, linkedPath, slugOf, stemOf } from "@codealmanac/wiki-format/links";
import type { IndexedReference } from "../ports/page-index.js";

/** The same for a page's path and for every way of writing a link to it. Other pages may share it. */
export function referenceKey(path: string): string {
  return slugOf(stemOf(path.replace(/\/$|\.md$/i, "").replace(/\/README$/i, "")));
}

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
