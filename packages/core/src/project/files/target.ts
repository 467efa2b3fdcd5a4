import { lstatSync, readFileSync, rmdirSync } from "node:fs";
import { join, posix } from "node:path";
import { hasCode } from "../../model/errors.js";
import { ifPresent } from "./if-present.js";

/** What is at a path that we mean to write. Blocked: a link or folder is there, or a link or file is above it. */
export function readTarget(root: string, path: string): Buffer | undefined | "blocked" {
  const parts = path.split("/");
  for (let depth = 1; depth <= parts.length; depth++) {
    const found = ifPresent(() => lstatSync(join(root, ...parts.slice(0, depth))));
    if (!found) return undefined;
    if (depth < parts.length ? !found.isDirectory() : !found.isFile()) return "blocked";
  }
  return ifPresent(() => readFileSync(join(root, path)));
}

/** Removes the folders above `path` that are now empty, as Git does. */
export function removeEmptyFolders(root: string, path: string): void {
  for (let dir = posix.dirname(path); dir !== "."; dir = posix.dirname(dir)) {
    try {
      rmdirSync(join(root, dir));
    } catch (error) {
      if (!hasCode(error, "ENOENT")) return;
    }
  }
}
