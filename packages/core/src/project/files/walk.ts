import { type Dirent, readdirSync } from "node:fs";
import { isForeign, type Layout, mayHoldPages, pathIn } from "@codealmanac/wiki-format/links";
import { hasCode } from "../../model/errors.js";

/** All paths are from the project root. */
interface Walk {
  enters(dir: string): boolean;
  /** Whether a folder that is another repository is passed over. */
  skipsRepositories: boolean;
  /** What Git ignores. A folder stands for all that it holds. */
  leftOut?: Set<string>;
  /** Gets each entry that is no folder. A link is one, and is never followed. */
  visit(path: string, entry: Dirent): void;
  /** Gets each failure to list a folder, other than its being gone. The walk goes on unless this throws. */
  onError(dir: string, error: unknown): void;
}

/** Walks the files below `from` whose names are not hidden. Synchronous, since promises cost more than the calls. */
export function walkFiles(root: string, from: string, walk: Walk): void {
  function read(dir: string): void {
    let entries: Dirent[];
    try {
      entries = readdirSync(`${root}/${dir}`, { withFileTypes: true });
    } catch (error) {
      // A checkout can take a folder away at any time.
      if (!hasCode(error, "ENOENT")) walk.onError(dir, error);
      return;
    }
    if (walk.skipsRepositories && dir !== from && entries.some(({ name }) => name === ".git")) return;
    for (const entry of entries) {
      const path = pathIn(dir, entry.name);
      if (entry.name.startsWith(".") || walk.leftOut?.has(path)) continue;
      if (!entry.isDirectory()) walk.visit(path, entry);
      else if (walk.enters(path)) read(path);
    }
  }
  read(from);
}

/** Where a walk of the wiki's own files goes. Another repository's files are not the docs that lie around it. */
export const wikiBounds = (layout: Layout, leftOut?: Set<string>) => ({
  enters: (dir: string) => mayHoldPages(layout, dir),
  skipsRepositories: isForeign(layout),
  leftOut,
});
