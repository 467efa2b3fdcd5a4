import { posix } from "node:path";
import { slugOf } from "@codealmanac/wiki-format/links";

/** Something that a wikilink may name: the last parts of `name` mean `path`. */
export interface Nameable {
  name: string;
  path: string;
}

/** The paths that `name` may mean in the note at `from`. There are several only where none is nearer than the rest. */
export type FindByName = (from: string, name: string) => string[];

const partsOf = (name: string) =>
  name
    .replace(/\.(?:md|markdown|mdx)$/i, "")
    .normalize("NFC")
    .split("/");

/** Finds a file as a vault does: by the end of its path, in any case, wherever it lies. The nearest one wins. */
export function indexByName(entries: Nameable[]): FindByName {
  // The spelling as written, in any case, comes before one that differs in its punctuation too.
  const spellings = [(part: string) => part.toLowerCase(), slugOf].map((fold) => ({
    fold,
    byEnding: groupByEnding(entries, fold),
  }));

  return (from, written) => {
    const name = /^\.\.?\//.test(written)
      ? posix.join(posix.dirname(from), written)
      : written.replace(/^\//, "");
    for (const { fold, byEnding } of spellings) {
      const paths = byEnding.get(partsOf(name).map(fold).join("/"));
      if (paths) return nearest([...paths], from);
    }
    return [];
  };
}

/** `a/b.md` is found under both `a/b` and `b`. */
function groupByEnding(entries: Nameable[], fold: (part: string) => string): Map<string, Set<string>> {
  const groups = new Map<string, Set<string>>();
  for (const { name, path } of entries) {
    const parts = partsOf(name).map(fold);
    for (const ending of parts.map((_, at) => parts.slice(at).join("/")))
      groups.set(ending, (groups.get(ending) ?? new Set<string>()).add(path));
  }
  return groups;
}

/** The shallowest of `paths` within the closest folder around `from` that holds any. */
function nearest(paths: string[], from: string): string[] {
  const folder = from.slice(0, from.slice(0, -1).lastIndexOf("/") + 1);
  const within = paths.filter((path) => path.startsWith(folder));
  if (within.length === 0) return nearest(paths, folder);
  const depth = (path: string) => path.split("/").length;
  const least = within.reduce((most, path) => Math.min(most, depth(path)), Infinity);
  return within.filter((path) => depth(path) === least);
}
