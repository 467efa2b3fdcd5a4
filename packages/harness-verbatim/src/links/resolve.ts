import { posix } from "node:path";
import {
  cleanFilePath,
  createLinkResolver,
  type Dialect,
  isAtOrBelow,
  linkedPath,
  pageIdOf,
  parseTarget,
  pictureType,
  relativePath,
} from "@codealmanac/wiki-format/links";
import type { Reference } from "@codealmanac/wiki-format/markdown";
import type { SourceNote } from "../notes/note.js";
import type { ProjectFiles } from "../notes/project-files.js";
import type { FiledSource } from "../wiki/place.js";
import { type FindByName, indexByName } from "./by-name.js";
import { anchorOf, encodePath, linkPath } from "./target.js";

/** The target as the page must write it, or nothing when it leads nowhere. */
export type Resolve = (reference: Reference) => string | undefined;

/** Where a wikilink leads. The path is from the project root, and the anchor has its `#`. */
export interface NamedDestination {
  kind: "page" | "file";
  path: string;
  anchor: string;
}

interface Destinations {
  wikiDir: string;
  pagesDir: string;
  dialect?: Dialect;
  /** Every page's path, those of this run included. */
  pages: string[];
  /** Every source that has a page, by its label. */
  filed: Map<string, FiledSource>;
  files: ProjectFiles;
}

/** Says where a note's links lead in its own folder, and how its page must write them to lead there too. */
export function createResolver({ wikiDir, pagesDir, dialect, pages, filed, files }: Destinations) {
  const layout = { wikiDir, pagesDir, dialect };
  const pathsById = new Map(pages.map((path) => [pageIdOf(layout, path) ?? path, path]));
  const wiki = createLinkResolver(layout, pathsById.keys(), (path) => files.find(".", path) !== undefined);
  const filedAt = (path: string) => (filed.get(path) ?? filed.get(`${path}.md`))?.page;
  const notesNamed = indexByName([...filed.keys()].map((path) => ({ name: path, path })));
  const notesAliased = indexByName(
    [...filed].flatMap(([path, { aliases }]) => aliases.map((name) => ({ name, path }))),
  );
  let filesByName: FindByName | undefined;

  /** A note from outside the project does not mean the project's files by their bare names. */
  function fileNamed(note: SourceNote, name: string): string | undefined {
    if (!files.find(".", note.label)) return undefined;
    filesByName ??= indexByName(
      files
        .all()
        .filter((path) => !path.startsWith(`${wikiDir}/`))
        .map((path) => ({ name: path, path })),
    );
    const path = sole(filesByName(note.label, name));
    return path && files.find(".", path);
  }

  /** The page that the wiki takes a link on the page `from` to mean. */
  function pageOf(from: string, { kind, target }: Pick<Reference, "kind" | "target">): string | undefined {
    const name = parseTarget(kind, target)?.target;
    if (name === undefined || (kind !== "link" && kind !== "wikilink")) return undefined;
    if (kind === "wikilink" && name.endsWith("/")) return undefined;
    if (kind === "link" && name !== "" && !isAtOrBelow(pagesDir, linkedPath(from, name))) return undefined;
    const found = wiki.resolve(from, { kind, target: name });
    return found.kind === "page" ? pathsById.get(found.id) : undefined;
  }

  function linked(note: SourceNote, path: string, kind: Reference["kind"]): string | undefined {
    const folders = foldersAbove(note.label);
    // Notes write paths from their own folder, and often from the root. A site's root may be any folder above.
    for (const folder of path.startsWith("/") ? folders.toReversed() : [folders[0] ?? ".", "."]) {
      const file = files.find(folder, path) ?? files.find(folder, `${path}.md`);
      const page = filedAt(posix.join(folder, path));
      const found = kind === "image" ? (file ?? page) : (page ?? file);
      if (found) return found;
    }
    // Obsidian also writes a bare name for a file that is elsewhere in its vault.
    if (folders.some((folder) => files.find(folder, ".obsidian"))) {
      const file = fileNamed(note, path);
      if (file) return (kind === "link" && filedAt(file)) || file;
    }
    // Of a source outside the project, only the bare name is known.
    return note.origin.type === "manual" ? filedAt(posix.basename(path)) : undefined;
  }

  function link(note: SourceNote, page: string, { kind, target }: Reference): string | undefined {
    const path = linkPath(target);
    const found = path && linked(note, path, kind);
    if (!found) return undefined;
    if (found.startsWith(`${pagesDir}/`) && found.endsWith("/")) return undefined;
    return encodePath(relativePath(page, found)) + anchorOf(target);
  }

  /** A note means another note before any page, then a page, an alias, and last a file. */
  function named(note: SourceNote, page: string, target: string): NamedDestination | undefined {
    const pageOfNote = (labels: string[], anchor: string): NamedDestination | undefined => {
      const path = filed.get(sole(labels) ?? "")?.page;
      return path === undefined ? undefined : { kind: "page", path, anchor };
    };
    // A `#` may be part of the name, as in `[[C#]]` and `[[C# tips#Async]]`.
    const [, signed = "", rest = ""] = /^([^#]+#[^#]*)(.*)/s.exec(target) ?? [];
    const sharp = signed ? notesNamed(note.label, signed).filter((label) => label.includes("#")) : [];
    if (sharp.length > 0 || /^[^#]*\p{L}#$/u.test(target)) return pageOfNote(sharp, rest);

    const anchor = anchorOf(target);
    const name = target.slice(0, target.length - anchor.length).trim();
    if (name === "") return { kind: "page", path: page, anchor };
    const notes = name.endsWith("/") || pictureType(name) ? [] : notesNamed(note.label, name);
    if (notes.length > 0) return pageOfNote(notes, anchor);
    const reached = pictureType(name) ? undefined : pageOf(page, { kind: "wikilink", target: name });
    if (reached) return { kind: "page", path: reached, anchor };
    const aliased = notesAliased(note.label, name);
    if (aliased.length > 0) return pageOfNote(aliased, anchor);
    const path = files.find(".", cleanFilePath(name)) ?? fileNamed(note, name);
    return path === undefined ? undefined : { kind: "file", path, anchor };
  }

  function wikilink(note: SourceNote, page: string, target: string): string | undefined {
    const found = named(note, page, target);
    // What looks like an address, such as `[[other-wiki:page]]`, means the same wherever the note is.
    if (!found) return parseTarget("wikilink", target) ? undefined : target;
    const { kind, path, anchor } = found;
    if (kind === "page") {
      const leadsThere = anchorOf(target) === anchor && pageOf(page, { kind: "wikilink", target }) === path;
      return leadsThere ? target : pageIdOf(layout, path) + anchor;
    }
    if (/[#|[\]]/.test(path)) return undefined;
    return path === cleanFilePath(target) ? target : path + anchor;
  }

  function forNote(note: SourceNote, page: string, sourceIds: Set<string>): Resolve {
    return (reference) => {
      const { kind, target } = reference;
      if (kind === "citation") return sourceIds.has(target) ? target : undefined;
      if (kind === "wikilink") return wikilink(note, page, target);
      // A URL, or a place in the same page, means the same wherever the note is.
      return parseTarget(kind, target)?.target ? link(note, page, reference) : target;
    };
  }

  return { forNote, embedded: named, pageOf };
}

const sole = (paths: string[]) => (paths.length === 1 ? paths[0] : undefined);

/** From the folder that holds `path` up to the project root. */
function foldersAbove(path: string): string[] {
  const folder = posix.dirname(path);
  return folder === posix.dirname(folder) ? [folder] : [folder, ...foldersAbove(folder)];
}
