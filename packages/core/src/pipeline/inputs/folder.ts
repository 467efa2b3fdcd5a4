import { readdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { AlmanacError } from "../../model/errors.js";
import { LIMITS } from "../../model/limits.js";
import { relativeTo, staysInside } from "../../project/files/paths.js";

/** Enough to tell a folder of notes with some build output in it from a whole disk. */
const MOST_ENTRIES = 50 * LIMITS.sourceCount;

/**
 * The files below `dir`, in name order. Hidden entries and node_modules are passed over, as is the
 * wiki itself. Links are set apart: one could bring in any file of the user's.
 */
export function listFolder(dir: string, wiki: string): { files: string[]; links: string[] } {
  const files: string[] = [];
  const links: string[] = [];
  const visit = (folder: string) => {
    const entries = readdirSync(folder, { withFileTypes: true }).sort((a, b) => (a.name < b.name ? -1 : 1));
    for (const entry of entries) {
      const path = join(folder, entry.name);
      if (entry.name.startsWith(".") || entry.name === "node_modules" || path === wiki) continue;
      if (entry.isDirectory()) visit(path);
      else if (entry.isFile()) files.push(path);
      else if (entry.isSymbolicLink()) links.push(path);
      if (files.length > MOST_ENTRIES) throw tooManyFiles();
    }
  };
  visit(dir);
  return { files, links };
}

export function tooManyFiles(): AlmanacError {
  return new AlmanacError(
    "input-too-large",
    `the inputs hold more than ${LIMITS.sourceCount} files, the limit for a run`,
    {
      hint: "Ingest them in smaller groups.",
    },
  );
}

/** The files that a pattern matches, as a folder's would be listed. Undefined if it is no pattern, or matches none. */
export async function listGlob(cwd: string, pattern: string, wiki: string) {
  if (!/[*?[{]/.test(pattern)) return undefined;
  const { glob } = await import("tinyglobby");
  const options = {
    cwd,
    absolute: true,
    followSymbolicLinks: false,
    expandDirectories: false,
    ignore: "**/node_modules/**",
  };
  const files = (await glob(pattern, options)).filter((file) => !staysInside(relativeTo(wiki, file))).sort();
  const [first] = files;
  if (!first) return undefined;
  let folder = dirname(first);
  while (files.some((file) => !staysInside(relativeTo(folder, file)))) folder = dirname(folder);
  return { files, links: [], folder };
}
