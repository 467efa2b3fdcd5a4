import { chmodSync, lstatSync, readdirSync, rmdirSync, type Stats, unlinkSync } from "node:fs";
import { rawPath } from "@codealmanac/git-snapshot";

type Visit = (path: string, stats: Stats) => void;

/** Lists a folder, opening it first if an agent has closed it. */
function entriesOf(root: string, folder: string, stats: Stats): string[] {
  const dir = rawPath.onDisk(root, folder);
  if (process.platform !== "win32" && (stats.mode & 0o700) !== 0o700) chmodSync(dir, 0o700);
  return readdirSync(dir, "latin1").map((name) => (folder ? `${folder}/${name}` : name));
}

/** Visits all but the folders below `root`. It follows no link, not even in `root`'s place. */
export function walk(root: string, visit: Visit): void {
  function enter(path: string, stats: Stats | undefined): void {
    if (!stats?.isDirectory()) {
      if (stats) visit(path, stats);
    } else for (const entry of entriesOf(root, path, stats)) enter(entry, rawPath.lstat(root, entry));
  }
  const stats = lstatSync(root, { throwIfNoEntry: false });
  if (stats?.isDirectory()) enter("", stats);
}

/** Removes every file that `keep` refuses, and every folder left empty, `root` included. */
export function sweep(root: string, keep: (path: string, stats: Stats) => boolean): void {
  function survives(path: string, stats: Stats | undefined): boolean {
    if (!stats) return false;
    const file = () => (path ? rawPath.onDisk(root, path) : root);
    if (stats.isDirectory()) {
      const left = entriesOf(root, path, stats).filter((entry) =>
        survives(entry, rawPath.lstat(root, entry)),
      );
      if (left.length > 0) return true;
      rmdirSync(file());
    } else if (keep(path, stats)) return true;
    else unlinkSync(file());
    return false;
  }
  survives("", lstatSync(root, { throwIfNoEntry: false }));
}

/** Unlike `rmSync`, it gets into folders that have been closed. */
export function remove(root: string): void {
  sweep(root, () => false);
}
