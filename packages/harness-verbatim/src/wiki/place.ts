import type { HarnessRequest } from "@codealmanac/core";
import { isMap, type YAMLMap } from "yaml";
import { fieldOf, namesOf, type SourceNote } from "../notes/note.js";
import { createNamer } from "./names.js";
import type { FiledPage, PagesOnDisk } from "./pages.js";
import { findRenames } from "./renames.js";

export interface PlacedNote {
  note: SourceNote;
  /** The page that an earlier run made of the note, under this name or another. */
  previous: FiledPage | undefined;
  path: string;
}

/** A source that has a page, from this run or an earlier one. */
export interface FiledSource {
  page: string;
  /** The other names by which a wikilink may call it. */
  aliases: string[];
}

/**
 * Gives each note the page that it has already, or a new one. `filed` has every source with a page, by its
 * label, and `moves` the new label of each renamed note, by its old one.
 */
export function placeNotes(notes: SourceNote[], wiki: PagesOnDisk, request: HarnessRequest) {
  const nameFor = createNamer(wiki.names);
  const renames = findRenames(notes, wiki.filed, request.isSourceGone);
  const placed = notes.map((note): PlacedNote => {
    const previous = wiki.filed.get(note.origin.id) ?? renames.get(note);
    return { note, previous, path: previous?.path ?? `${request.pagesDir}/${nameFor(note)}.md` };
  });

  const filed = new Map<string, FiledSource>();
  const renamed = new Set(renames.values());
  for (const page of wiki.filed.values()) {
    const { contents } = page.frontmatter;
    if (!renamed.has(page) && isMap(contents))
      filed.set(page.mark.label, { page: page.path, aliases: aliasesIn(contents) });
  }
  for (const { note, path } of placed) filed.set(note.label, { page: path, aliases: aliasesIn(note.fields) });
  const moves = new Map([...renames].map(([note, { mark }]) => [mark.label, note.label]));
  return { placed, filed, moves };
}

const aliasesIn = (fields: YAMLMap) =>
  ["aliases", "alias"].flatMap((key) => namesOf(fieldOf(fields, key)) ?? []);
