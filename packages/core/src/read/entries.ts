import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { fileNamesOf, isCode, pathOfName } from "@codealmanac/staleness/names";
import type { Page } from "@codealmanac/wiki-format";
import { MAX_PAGE_BYTES, oversizedPage, parsePage, unreadablePage } from "@codealmanac/wiki-format";
import { foreignFolderOf, linkedPath } from "@codealmanac/wiki-format/links";
import { messageOf } from "../model/errors.js";
import type { IndexEntry } from "../ports/page-index.js";
import { pathsInNote } from "../project/note-file.js";
import { isNotePath } from "../project/notes.js";
import type { Project } from "../project/project.js";
import { referencesOf, referenceToName } from "./references.js";

export function readEntry(project: Project, path: string): IndexEntry {
  const page = readPage(project, path);
  const named = isNotePath(project, path) ? pathsInNote(page.body) : [];
  if (!foreignFolderOf(project, path)) return { page, references: referencesOf(page, named) };
  // A folder of docs can hold code too, so a link within it may lead to a file.
  const linked = page.links.flatMap(({ kind, target }) =>
    kind === "link" && /\.\w+$/.test(target) && isCode(target) ? linkedPath(path, target) : [],
  );
  const names = fileNamesOf(page.body).map((name) => referenceToName(path, name, pathOfName(name)));
  return { page, references: [...referencesOf(page, linked), ...names] };
}

function readPage(project: Project, path: string): Page {
  const file = join(project.root, path);
  let bytes: Buffer;
  try {
    if (statSync(file).size > MAX_PAGE_BYTES) return oversizedPage(project, path);
    bytes = readFileSync(file);
  } catch (error) {
    return unreadablePage(project, path, messageOf(error));
  }
  return parsePage(project, path, bytes);
}
