import { posix } from "node:path";
import type { Reference } from "@codealmanac/core/markdown";
import type { Note } from "../notes/note.js";
import type { ProjectFiles } from "../notes/project-files.js";
import { wordsOf } from "../wiki/names.js";
import { anchorOf, encodePath, isPortable, linkPath } from "./target.js";

/** The target as the page must write it, or nothing when it leads nowhere. */
export type Resolve = (reference: Reference) => string | undefined;

interface Destinations {
  wikiDir: string;
  pagesDir: string;
  /** Every page's path, those of this run included. */
  pages: string[];
  /** From a source's label to its page's path. */
  filed: Map<string, string>;
  files: ProjectFiles;
}

export function createResolver({ wikiDir, pagesDir, pages, filed, files }: Destinations) {
  function idOf(page: string): string {
    const id = page.slice(pagesDir.length + 1, -".md".length);
    return wikiDir === pagesDir ? id.replace(/\/README$/, "") : id;
  }
  const ids = new Set(pages.map(idOf));
  const pageByStem = byUniqueStem(pages.map((page) => [`${idOf(page)}.md`, page]));
  const filedByStem = byUniqueStem([...filed]);
  const filedAt = (path: string) => filed.get(path) ?? filed.get(`${path}.md`);

  function destination(note: Note, path: string): string | undefined {
    // Notes write paths from their own folder, and often from the root.
    for (const folder of path.startsWith("/") ? ["."] : [posix.dirname(note.label), "."]) {
      const found =
        filedAt(posix.join(folder, path)) ?? files.find(folder, path) ?? files.find(folder, `${path}.md`);
      if (found) return found;
    }
    // Of a source outside the project, only the bare name is known.
    return note.origin.type === "manual" ? filedAt(posix.basename(path)) : undefined;
  }

  function link(note: Note, page: string, target: string): string | undefined {
    const path = linkPath(target);
    const found = path && destination(note, path);
    if (!found) return undefined;
    if (found.startsWith(`${pagesDir}/`) && found.endsWith("/")) return undefined;
    const relative = posix.relative(`/${posix.dirname(page)}`, `/${found}`) || ".";
    return encodePath(relative) + (found.endsWith("/") ? "/" : "") + anchorOf(target);
  }

  function wikilink(note: Note, target: string): string | undefined {
    const name = target.replace(/#.*/s, "").trim();
    const stem = name.includes("/") ? name : wordsOf(name.replace(/\.md$/i, ""));
    const sibling = filedAt(posix.join(posix.dirname(note.label), name));
    if (!sibling && ids.has(name)) return target;
    const page = sibling ?? pageByStem.get(stem) ?? filedByStem.get(stem) ?? filedAt(name);
    if (page) return pageByStem.get(stem) === page ? target : idOf(page) + anchorOf(target);
    return files.find(".", name) === target ? target : undefined;
  }

  /** Without `sourceIds`, nothing local resolves. */
  return (note: Note, page: string, sourceIds: Set<string> | undefined): Resolve =>
    ({ kind, target }) => {
      if (kind === "citation") return sourceIds?.has(target) ? target : undefined;
      if (isPortable(target)) return target;
      if (!sourceIds) return undefined;
      return kind === "wikilink" ? wikilink(note, target) : link(note, page, target);
    };
}

function byUniqueStem(entries: [name: string, page: string][]): Map<string, string | undefined> {
  const pages = new Map<string, string | undefined>();
  for (const [name, page] of entries) {
    const stem = wordsOf(posix.parse(name).name);
    pages.set(stem, !stem || pages.has(stem) ? undefined : page);
  }
  return pages;
}
