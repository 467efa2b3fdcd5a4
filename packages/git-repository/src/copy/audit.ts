import type { Stats } from "node:fs";
import type { Change } from "@codealmanac/core";
import { rawPath } from "@codealmanac/git-snapshot";
import { contentOf } from "./content.js";
import type { FileRecord } from "./manifest.js";
import { stampOf } from "./stamps.js";
import { walk } from "./walk.js";

export type Seal = ReadonlyMap<string, FileRecord>;

/** What Git writes in passing. None of it can make Git run a command, and no run inherits it. */
const GIT_SCRATCH = /^\.git\/(index(\.lock)?|sharedindex\.\w+|objects\/([0-9a-f]{2}|pack)\/[^/]+)$/;

function walkAudited(dir: string, visit: (path: string, stats: Stats) => void): void {
  walk(dir, (path, stats) => {
    if (!(stats.isFile() && GIT_SCRATCH.test(path))) visit(path, stats);
  });
}

/** Records the copy as it is. Only the files that `known` does not account for are read. */
export function takeSeal(dir: string, known: Seal): Seal {
  const seal = new Map<string, FileRecord>();
  walkAudited(dir, (path, stats) => {
    const stamp = stampOf(stats);
    const file = known.get(path);
    if (file?.stamp === stamp) seal.set(path, file);
    else seal.set(path, { stamp, mode: stats.mode, content: contentOf(rawPath.onDisk(dir, path), stats) });
  });
  return seal;
}

export function changesSince(dir: string, seal: Seal): Change[] {
  const changes: Change[] = [];
  const note = (path: string, kind: Change["kind"]) =>
    changes.push({ path: path === ".git" ? ".git/" : rawPath.toText(path), kind });
  const seen = new Set<FileRecord>();
  walkAudited(dir, (path, stats) => {
    const file = seal.get(path);
    if (file) seen.add(file);
    if (!file) note(path, "added");
    else if (file.stamp === stampOf(stats)) return;
    else if (file.mode !== stats.mode || file.content !== contentOf(rawPath.onDisk(dir, path), stats)) {
      note(path, "modified");
    }
  });
  for (const [path, file] of seal) if (!seen.has(file)) note(path, "deleted");
  return changes.sort((a, b) => (a.path < b.path ? -1 : 1));
}
