import { join } from "node:path";
import * as z from "zod";
import { hasCode } from "../errors.js";
import { digest, readIfPresent, withLineFeeds } from "../files/disk.js";
import { treeStateDir } from "../project/folders.js";
import { fromTop, type GitProject } from "../project/git-project.js";
import { storedFile } from "./stored.js";

// What our own commands last wrote to each file: how our uncommitted work is told from the user's.
const ledger = storedFile(1, z.object({ files: z.record(z.string(), z.string()) }));
const ledgerPath = (project: GitProject) => join(treeStateDir(project.tree), "written.json");

const fingerprint = (bytes: Buffer | undefined) => (bytes ? digest(withLineFeeds(bytes)) : "deleted");

/** Those of `paths` that do not hold what we last wrote there. */
export function notOurs(project: GitProject, paths: string[]): string[] {
  const written = ledger.read(ledgerPath(project))?.files ?? {};
  return paths.filter((path) => {
    try {
      return written[fromTop(project, path)] !== fingerprint(readIfPresent(join(project.root, path)));
    } catch (error) {
      if (hasCode(error, "EISDIR")) return true;
      throw error;
    }
  });
}

/** Leave out any file that also holds uncommitted edits of the user's. */
export function noteOurs(project: GitProject, files: { path: string; after?: Buffer }[]): void {
  const written = ledger.read(ledgerPath(project))?.files ?? {};
  for (const { path, after } of files) written[fromTop(project, path)] = fingerprint(after);
  ledger.write(ledgerPath(project), { files: written });
}
