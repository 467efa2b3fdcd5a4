import { posix } from "node:path";
import { slugOf, stemOf } from "@codealmanac/wiki-format/links";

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
  const keyOf = (name: string) => slugOf(partsOf(stemOf(name)).join(""));
  const byKey = new Map<string, Nameable[]>();
  for (const entry of entries) {
    const alike = byKey.get(keyOf(entry.name)) ?? [];
    alike.push(entry);
    byKey.set(keyOf(entry.name), alike);
  }

  return (from, written) => {
    const name = /^\.\.?\//.test(written)
      ? posix.join(posix.dirname(from), written)
      : written.replace(/^\//, "");
    const wanted = partsOf(name);
    const endingAlike = (fold: (part: string) => string) =>
      (byKey.get(keyOf(name)) ?? []).filter(
        (entry) =>
          partsOf(entry.name).slice(-wanted.length).map(fold).join("/") === wanted.map(fold).join("/"),
      );
    const exact = endingAlike((part) => part.toLowerCase());
    const paths = new Set((exact.length > 0 ? exact : endingAlike(slugOf)).map(({ path }) => path));
    const nearest = best([...paths], (path) => sharedFolders(from, path));
    return best(nearest, (path) => -path.split("/").length);
  };
}

function best(paths: string[], score: (path: string) => number): string[] {
  const top = paths.reduce((most, path) => Math.max(most, score(path)), -Infinity);
  return paths.filter((path) => score(path) === top);
}

function sharedFolders(one: string, other: string): number {
  const [these, those] = [one.split("/").slice(0, -1), other.split("/").slice(0, -1)];
  const parting = these.findIndex((folder, at) => folder !== those[at]);
  return parting === -1 ? these.length : parting;
}
