import { isForeign } from "@codealmanac/wiki-format/links";
import { readWikiFiles } from "../../project/files/wiki-files.js";
import { notesDir } from "../../project/notes.js";
import type { Project } from "../../project/project.js";

/** The notes that `update` has not yet folded in, in order of path. */
export function waitingNotes(project: Project): { path: string; bytes: Buffer }[] {
  if (isForeign(project)) return [];
  return [...readWikiFiles(project.root, project, notesDir(project))]
    .map(([path, bytes]) => ({ path, bytes }))
    .sort((a, b) => (a.path < b.path ? -1 : 1));
}
