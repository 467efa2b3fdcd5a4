import type { Ports } from "../../ports/ports.js";
import { belongsToWiki } from "../../project/files/wiki-files.js";
import { locateGitProject, toProjectPath, toTreePath } from "../../project/git-project.js";

/** The uncommitted files below `folder`, but for the wiki's own. All paths start at the project root. */
export async function changedFiles(ports: Ports, root: string, folder = "."): Promise<string[]> {
  const project = await locateGitProject(ports, root);
  const changed = await ports.repository.uncommitted(project.tree, toTreePath(project, folder));
  return changed.map((path) => toProjectPath(project, path)).filter((path) => !belongsToWiki(project, path));
}
