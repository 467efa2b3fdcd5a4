import type { Repository } from "../ports/repository.js";
import { readWikiFiles } from "../project/files/wiki-files.js";
import type { Project } from "../project/project.js";
import { leftOutOfWiki } from "./left-out.js";

/** The wiki's files in the user's tree, without those that a read leaves out. */
export const readWikiContents = async (repository: Repository, project: Project) =>
  readWikiFiles(project.root, project, project.wikiDir, await leftOutOfWiki(repository, project));
