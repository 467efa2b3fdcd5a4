import { readdirSync } from "node:fs";
import { join } from "node:path";
import { AlmanacError } from "../errors.js";
import { LIMITS } from "../limits.js";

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
