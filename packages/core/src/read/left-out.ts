import { existsSync } from "node:fs";
import { join } from "node:path";
import type { Repository } from "../ports/repository.js";
import { ignoredBelow } from "../project/files/ignored-below.js";
import type { Project } from "../project/project.js";

/**
 * What Git ignores in someone else's folder, where builds and installed packages are likely: in the whole project, and
 * in a folder with a .gitignore of its own. A read of any other folder starts no process.
 */
export async function leftOutOfWiki(repository: Repository, project: Project): Promise<Set<string>> {
  const { root, pagesDir, dialect } = project;
  const mayHoldBuilds = dialect && (pagesDir === "." || existsSync(join(root, pagesDir, ".gitignore")));
  return ignoredBelow(repository, project, mayHoldBuilds ? [pagesDir] : []);
}
