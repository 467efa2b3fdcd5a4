import { type Dirent, readdirSync } from "node:fs";
import { join, posix } from "node:path";

export interface ProjectFiles {
  /** The path from the project root, ending in `/` for a folder, of `path` as seen from `folder`. */
  find(folder: string, path: string): string | undefined;
  /** Every file that is not hidden, from the project root. */
  all(): string[];
}

/** These exist in the private copy, but are no part of the project. */
const NOT_PROJECT = new Set([".git", ".codealmanac-sources"]);

/**
 * Looks names up in folder listings, so the case must match on every disk and no link is followed. The copy is not
 * all that the check sees, so the target of one of its `refusals` counts as missing.
 */
export function createProjectFiles(root: string, refusals: { target?: string }[]): ProjectFiles {
  const listings = new Map<string, Map<string, Dirent>>();
  function list(folder: string): Map<string, Dirent> {
    const listing =
      listings.get(folder) ??
      new Map(readdirSync(join(root, folder), { withFileTypes: true }).map((entry) => [entry.name, entry]));
    listings.set(folder, listing);
    return listing;
  }

  const refused = new Set(refusals.map(({ target }) => target));
  const below = (folder: string): string[] =>
    [...list(folder).values()]
      .filter(({ name }) => !name.startsWith(".") && name !== "node_modules")
      .flatMap((entry) => (entry.isDirectory() ? below(`${folder}${entry.name}/`) : folder + entry.name));

  return {
    all: () => below(""),
    find(folder, path) {
      let found = "";
      for (const name of posix.join(folder, path).replace(/\/$/, "").split("/")) {
        if (NOT_PROJECT.has(name) || (found && !found.endsWith("/"))) return undefined;
        const entry = list(found).get(name);
        if (!entry) return undefined;
        found += entry.isDirectory() ? `${name}/` : name;
      }
      return refused.has(found) ? undefined : found;
    },
  };
}
