import type { Stats } from "node:fs";
import type { Change } from "@codealmanac/core";
import { rawPath } from "@codealmanac/git-snapshot";
import { contentOf } from "./content.js";
import type { FileTable } from "./file-table.js";
import { NO_STAMP, stampOf } from "./stamps.js";
import { walk } from "./walk.js";

/** What Git writes in passing. None of it can make Git run a command, and no run inherits it. */
const GIT_SCRATCH = /^\.git\/(index(\.lock)?|sharedindex\.\w+|objects\/([0-9a-f]{2}|pack)\/[^/]+)$/;

function walkAudited(dir: string, visit: (path: string, stats: Stats) => void): void {
  walk(dir, (path, stats) => {
    if (!(stats.isFile() && GIT_SCRATCH.test(path))) visit(path, stats);
  });
}

/** Makes `files` a record of the copy as it is. Only the files that it does not account for are read. */
export function takeSeal(dir: string, files: FileTable): void {
  const same = files.newMarks();
  const others = new Map<string, Stats>();
  walkAudited(dir, (path, stats) => {
    const row = files.find(path, "stamp", stampOf(stats));
    if (row === undefined) others.set(path, stats);
    else same[row] = 1;
  });
  for (const [path, row] of files.rows) if (!same[row]) files.delete(path);
  for (const [path, stats] of others) {
    const content = contentOf(rawPath.onDisk(dir, path), stats);
    files.set(path, { stamp: stampOf(stats), content, source: NO_STAMP });
  }
}

export function changesSince(dir: string, seal: FileTable): Change[] {
  const changes: Change[] = [];
  const note = (path: string, kind: Change["kind"]) =>
    changes.push({ path: path === ".git" ? ".git/" : rawPath.toText(path), kind });
  const seen = seal.newMarks();
  walkAudited(dir, (path, stats) => {
    const row = seal.rows.get(path);
    if (row === undefined) {
      note(path, "added");
      return;
    }
    seen[row] = 1;
    if (seal.holds(row, "stamp", stampOf(stats))) return;
    if (!seal.holds(row, "content", contentOf(rawPath.onDisk(dir, path), stats))) note(path, "modified");
  });
  for (const [path, row] of seal.rows) if (!seen[row]) note(path, "deleted");
  return changes.sort((a, b) => (a.path < b.path ? -1 : 1));
}
