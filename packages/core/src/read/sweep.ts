import { constants, existsSync, statSync } from "node:fs";
import { join, posix } from "node:path";
import { isPagePath } from "@codealmanac/wiki-format/links";
import { AlmanacError, hasCode, messageOf } from "../model/errors.js";
import { leadsInside } from "../project/files/paths.js";
import { walkFiles, wikiBounds } from "../project/files/walk.js";
import type { Project } from "../project/project.js";
import { type FileState, quickestLstat } from "./lstat.js";

const { S_IFMT, S_IFLNK, S_IFREG } = constants;
const kindOf = (state: FileState | undefined) => state && state.mode & S_IFMT;

/** Every page's path, with a stamp of its state. Synchronous, since promises cost more than the calls. */
export function sweepPages(
  project: Project,
  included: string[] = [],
  leftOut?: Set<string>,
): Map<string, string> {
  const { root, pagesDir } = project;
  const stamps = new Map<string, string>();
  const lstat = quickestLstat(root);
  const now = Date.now();
  const isInside = (file: string) => leadsInside(project.tree?.top ?? root, file);

  const followed = (file: string) => (isInside(file) ? statSync(file) : undefined);
  function stamp(path: string, own: FileState | undefined): void {
    const stats = kindOf(own) === S_IFLNK ? followed(`${root}/${path}`) : own;
    if (stats && kindOf(stats) === S_IFREG) stamps.set(path, stampOf(stats, now));
  }
  function onError(dir: string, error: unknown): never {
    if (error instanceof AlmanacError) throw error;
    throw new AlmanacError("wiki-unreadable", `cannot read ${dir}: ${messageOf(error)}`, {
      hint: "Make it a folder that you have permission to read.",
      cause: error,
    });
  }
  function visit(path: string): void {
    try {
      if (isPagePath(project, path)) stamp(path, lstat(`${root}/${path}`));
    } catch (error) {
      if (!hasCode(error, "ENOENT")) onError(posix.dirname(path), error);
    }
  }

  if (existsSync(join(root, pagesDir)) && !isInside(join(root, pagesDir))) {
    throw new AlmanacError("wiki-unreadable", `${pagesDir} is a link that leads outside the repository`, {
      hint: "Move the pages into the repository.",
    });
  }
  walkFiles(root, pagesDir, { ...wikiBounds(project, leftOut), visit, onError });
  // They come last, so that the wiki's own page keeps an id that both have.
  for (const path of included) stamp(path, lstat(`${root}/${path}`));
  return stamps;
}

/** How far apart two edits must be to leave different times. Whole seconds suggest a coarse file system. */
export const clockTickOf = (ctimeMs: number) => (ctimeMs % 1000 === 0 ? 2000 : 20);

function stampOf({ size, mtimeMs, ctimeMs, ino }: FileState, now: number): string {
  // A second edit within one tick of the file system's clock would leave the same times,
  // so a file that new gets a stamp that no later sweep repeats.
  if (Math.abs(now - ctimeMs) < clockTickOf(ctimeMs)) return `new ${Math.random()}`;
  // Small whole numbers print several times as fast as fractions.
  const seconds = Math.floor(ctimeMs / 1000);
  return [size, ino, seconds, Math.floor((ctimeMs % 1000) * 1000), Math.floor(ctimeMs - mtimeMs)].join(" ");
}
