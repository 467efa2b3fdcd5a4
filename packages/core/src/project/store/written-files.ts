import { join } from "node:path";
import * as z from "zod";
import { hasCode } from "../../model/errors.js";
import { digest, withLineFeeds } from "../files/disk.js";
import { readIfPresent } from "../files/if-present.js";
import { relativeTo } from "../files/paths.js";
import type { GitProject } from "../git-project.js";
import { treeStateDir } from "../state-folders.js";
import { storedFile } from "./stored-file.js";

type ProjectPlace = Pick<GitProject, "tree" | "root">;
const keyOf = ({ tree, root }: ProjectPlace, path: string) => relativeTo(tree.top, join(root, path));

// What our own commands last wrote to each file: how our uncommitted work is told from the user's.
const writtenFiles = storedFile(1, z.object({ files: z.record(z.string(), z.string()) }));
const writtenFilesPath = (project: ProjectPlace) => join(treeStateDir(project.tree), "written.json");

/** Throws `state-damaged` if the list cannot be read. */
export const readWrittenFiles = (project: ProjectPlace) =>
  writtenFiles.read(writtenFilesPath(project))?.files ?? {};

const fingerprint = (bytes: Buffer | undefined) => (bytes ? digest(withLineFeeds(bytes)) : "deleted");

/** Those of `paths` that do not hold what we last wrote there. */
export function notOurs(project: ProjectPlace, paths: string[]): string[] {
  const written = readWrittenFiles(project);
  return paths.filter((path) => {
    try {
      return written[keyOf(project, path)] !== fingerprint(readIfPresent(join(project.root, path)));
    } catch (error) {
      if (hasCode(error, "EISDIR")) return true;
      throw error;
    }
  });
}

/** Leave out any file that also holds uncommitted edits of the user's. */
export function noteOurs(project: ProjectPlace, files: { path: string; after?: Buffer }[]): void {
  const written = readWrittenFiles(project);
  for (const { path, after } of files) written[keyOf(project, path)] = fingerprint(after);
  writtenFiles.write(writtenFilesPath(project), { files: written });
}
