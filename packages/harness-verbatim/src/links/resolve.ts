import { posix } from "node:path";
import {
  createLinkResolver,
  pageIdOf,
  parseTarget,
  relativePath,
  slugOf,
} from "@codealmanac/wiki-format/links";
import type { Reference } from "@codealmanac/wiki-format/markdown";
import type { SourceNote } from "../notes/note.js";
import type { ProjectFiles } from "../notes/project-files.js";
import { anchorOf, encodePath, linkPath } from "./target.js";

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

/** Says how a page must write each of its note's links. The wiki's own resolver says where a wikilink leads. */
export function createResolver({ wikiDir, pagesDir, pages, filed, files }: Destinations) {
  const layout = { wikiDir, pagesDir };
  const ids = pages.flatMap((page) => pageIdOf(layout, page) ?? []);
  const wiki = createLinkResolver(layout, ids, (path) => files.find(".", path) !== undefined);
  const filedByStem = byUniqueStem(filed);
  const filedAt = (path: string) => filed.get(path) ?? filed.get(`${path}.md`);

  function destination(note: SourceNote, path: string): string | undefined {
    // Notes write paths from their own folder, and often from the root.
    for (const folder of path.startsWith("/") ? ["."] : [posix.dirname(note.label), "."]) {
      const found =
        filedAt(posix.join(folder, path)) ?? files.find(folder, path) ?? files.find(folder, `${path}.md`);
      if (found) return found;
    }
    // Of a source outside the project, only the bare name is known.
    return note.origin.type === "manual" ? filedAt(posix.basename(path)) : undefined;
  }

  function link(note: SourceNote, page: string, target: string): string | undefined {
    const path = linkPath(target);
    const found = path && destination(note, path);
    if (!found) return undefined;
    if (found.startsWith(`${pagesDir}/`) && found.endsWith("/")) return undefined;
    return encodePath(relativePath(page, found)) + anchorOf(target);
  }

  function wikilink(note: SourceNote, page: string, target: string): string | undefined {
    const name = parseTarget("wikilink", target)?.target.trim() ?? "";
    const found = name.endsWith("/") ? undefined : wiki.resolve(page, { kind: "wikilink", target: name });
    const reached = found?.kind === "page" ? found.id : undefined;
    // A note means the note beside it before any page, and other notes where the wiki has no page of that name.
    const sibling = filedAt(posix.join(posix.dirname(note.label), name));
    const namesake = name.includes("/") ? undefined : filedByStem.get(slugOf(name.replace(/\.md$/i, "")));
    const meant = sibling ?? (reached === undefined ? (namesake ?? filedAt(name)) : undefined);
    const id = meant === undefined ? reached : pageIdOf(layout, meant);
    if (id !== undefined) return id === reached ? target : id + anchorOf(target);
    return files.find(".", name) === target ? target : undefined;
  }

  /** Without `sourceIds`, nothing local resolves. */
  return (note: SourceNote, page: string, sourceIds: Set<string> | undefined): Resolve =>
    ({ kind, target }) => {
      if (kind === "citation") return sourceIds?.has(target) ? target : undefined;
      // A URL, or a place in the same page, means the same wherever the note is.
      if (!parseTarget(kind, target)?.target) return target;
      if (!sourceIds) return undefined;
      return kind === "wikilink" ? wikilink(note, page, target) : link(note, page, target);
    };
}

/** From the slug of a source's file name to its page, or to nothing where two sources share the name. */
function byUniqueStem(filed: Map<string, string>): Map<string, string | undefined> {
  const pages = new Map<string, string | undefined>();
  for (const [label, page] of filed) {
    const stem = slugOf(posix.parse(label).name);
    pages.set(stem, pages.has(stem) ? undefined : page);
  }
  return pages;
}
