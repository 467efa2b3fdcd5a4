import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "@codealmanac/wiki-format";
import { MAX_PAGE_BYTES, oversizedPage, parsePage, unreadablePage } from "@codealmanac/wiki-format";
import { messageOf } from "../model/errors.js";
import type { IndexEntry } from "../ports/page-index.js";
import { pathsInNote } from "../project/note-file.js";
import { isNotePath } from "../project/notes.js";
import type { Project } from "../project/project.js";
import { referencesOf } from "./references.js";

export function readEntry(project: Project, path: string): IndexEntry {
  const page = readPage(project, path);
  const named = isNotePath(project, path) ? pathsInNote(page.body) : [];
  return { page, references: referencesOf(page, named) };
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
