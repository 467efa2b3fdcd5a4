import { lstatSync, mkdirSync } from "node:fs";
import { posix, relative, sep } from "node:path";
import { GitError, rawPath } from "@codealmanac/git-snapshot";
import { codeOf } from "../failures.js";
import { copyContent } from "./content.js";
import { type FileRecord, FileTable } from "./file-table.js";
import { type Manifest, readManifest, writeManifest } from "./manifest.js";
import type { Mirror } from "./mirrors.js";
import { createPacer } from "./pacer.js";
import { type CopyOptions, type UncopiedFile, visitSourceFiles } from "./source-files.js";
import { isRacy, NO_STAMP, stampOf } from "./stamps.js";
import { commitFiles, hasStore } from "./store.js";
import { remove, sweep } from "./walk.js";

/** Old versions pile up in the store. Past this many, or one for each file, the mirror starts again. */
const MIN_CHURN_LIMIT = 5000;

type Refreshed = Manifest & { leftOut: UncopiedFile[] };

/** Makes the mirror equal to the work tree, whatever was left in it. */
export async function refresh(top: string, mirror: Mirror, options: CopyOptions): Promise<Refreshed> {
  const kept = hasStore(mirror) ? readManifest(mirror.manifest) : undefined;
  if (kept && kept.churn <= Math.max(MIN_CHURN_LIMIT, kept.files.rows.size)) {
    try {
      return await update(top, mirror, kept, options);
    } catch (error) {
      // A cache cleaner may have taken part of the store. A fault of the work tree leaves the manifest.
      if (!(error instanceof GitError) || readManifest(mirror.manifest)) throw error;
    }
  }
  remove(mirror.manifest);
  remove(mirror.store);
  return update(top, mirror, { files: new FileTable(), commit: "", churn: 0 }, options);
}

async function update(top: string, mirror: Mirror, old: Manifest, options: CopyOptions): Promise<Refreshed> {
  const { signal } = options;
  const { files } = old;
  const wanted = new Set<string>();
  const unchanged = files.newMarks();
  const skip = rawPath.fromText(`${relative(top, mirror.shelf).replaceAll(sep, "/")}/`);
  const leftOut = await visitSourceFiles(top, { ...options, skip }, (path, stats) => {
    const row = files.find(path, "source", stampOf(stats));
    if (row === undefined) wanted.add(path);
    else unchanged[row] = 1;
  });

  const intact = files.newMarks();
  sweep(mirror.dir, (path, stats) => {
    const row = files.find(path, "stamp", stampOf(stats));
    if (row === undefined || !unchanged[row]) return false;
    intact[row] = 1;
    return true;
  });
  const lost: string[] = [];
  for (const [path, row] of files.rows) {
    if (intact[row]) continue;
    if (unchanged[row]) wanted.add(path);
    files.delete(path);
    lost.push(path);
  }

  mkdirSync(mirror.dir, { recursive: true, mode: 0o700 });
  const written: string[] = [];
  const pause = createPacer(signal);
  for (const path of wanted) {
    const file = copyFile(top, mirror.dir, path);
    if (file) {
      files.set(path, file);
      written.push(path);
    }
    await pause();
  }
  if (old.commit && written.length + lost.length === 0) return { ...old, leftOut };

  // If we are killed while the store changes, no manifest may vouch for it.
  remove(mirror.manifest);
  const removed = lost.filter((path) => !files.rows.has(path));
  const commit = await commitFiles(mirror, { written, removed }, signal);
  const manifest = { files, commit, churn: old.churn + lost.length };
  writeManifest(mirror.manifest, manifest);
  return { ...manifest, leftOut };
}

/** Returns nothing for a file that the user has removed since it was listed. */
function copyFile(top: string, dir: string, path: string): FileRecord | undefined {
  const original = rawPath.lstat(top, path);
  if (!original?.isFile() && !original?.isSymbolicLink()) return undefined;
  const source = isRacy(original) ? NO_STAMP : stampOf(original);
  const target = rawPath.onDisk(dir, path);
  mkdirSync(rawPath.onDisk(dir, posix.dirname(path)), { recursive: true });
  try {
    const content = copyContent(rawPath.onDisk(top, path), target, original);
    return { stamp: stampOf(lstatSync(target)), content, source };
  } catch (error) {
    // On a case-blind disk, two tracked names can be one file.
    if (codeOf(error) === "ENOENT" || codeOf(error) === "EEXIST") return undefined;
    throw error;
  }
}
