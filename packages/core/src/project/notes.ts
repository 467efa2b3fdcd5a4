import { isForeign, type Layout } from "@codealmanac/wiki-format/links";
import { AlmanacError } from "../model/errors.js";

/** Notes are pages in a folder of their own, so that search finds them and their path says what they are. */
export const notesDir = ({ pagesDir }: Layout) => `${pagesDir}/unchecked-notes`;

export const isNotePath = (layout: Layout, path: string) =>
  !isForeign(layout) && path.startsWith(`${notesDir(layout)}/`);

/** Adds `unchecked` to what a read gives of a note. A page is given back as it is. */
export const withNoteMark = <Entry extends { path: string }>(
  layout: Layout,
  entry: Entry,
): Entry & NoteMark => (isNotePath(layout, entry.path) ? { ...entry, unchecked: true } : entry);

export interface NoteMark {
  /** Set on a note, which nobody has checked and `update` has not yet folded in. */
  unchecked?: true;
}

/** For the commands that check a page against the code, which is `update`'s job for a note. */
export function refuseNotes(layout: Layout, paths: Iterable<string>): void {
  const notes = [...paths].filter((path) => isNotePath(layout, path));
  if (notes.length === 0) return;
  throw new AlmanacError("usage", "a note is not a page of the wiki yet, so nothing was done", {
    hint: "Have it checked and folded in with: codealmanac update",
    paths: notes,
  });
}
