import { isCode, isTestFile } from "@codealmanac/staleness/names";
import { formerPathOf, isImport, numberedHunks, type PatchLine } from "../../model/patches.js";
import type { CommitLog } from "../../ports/commit-log.js";
import type { Repository } from "../../ports/repository.js";
import { type GitProject, toProjectPath, toTreePath } from "../../project/git-project.js";
import { createRelevanceTest } from "../../project/irrelevant-files.js";
import { trivialChange } from "../unseen/trivial-changes.js";
import type { CodePlace } from "./model.js";

/** A file of the diff that has a patch. */
export interface DiffFile extends Omit<CodePlace, "line"> {
  /** The paths by which a page may cite it, from the top of the work tree: its own, and any that it had before. */
  citedAs: string[];
  patch: string;
  hunks: PatchLine[][];
  /** The added and removed lines that are not blank. */
  changed: PatchLine[];
  /** Whether the change can bear on a page. One to prose, a test, a generated file or the formatting cannot. */
  matters: boolean;
}

export async function readDiff(
  repository: Repository,
  log: CommitLog,
  project: GitProject,
  base: string,
): Promise<DiffFile[]> {
  const [files, irrelevance] = await Promise.all([
    log.diff(project.tree, base, { dir: toTreePath(project, ".") }),
    createRelevanceTest(repository, project),
  ]);
  return files.flatMap((file) => {
    if (!("patch" in file)) return [];
    const { patch, path: repositoryPath } = file;
    const path = toProjectPath(project, repositoryPath);
    const hunks = numberedHunks(patch);
    return {
      path,
      repositoryPath,
      citedAs: [repositoryPath, formerPathOf(patch) ?? []].flat(),
      patch,
      hunks,
      changed: hunks.flat().filter(({ mark, text }) => mark !== " " && text.trim() !== ""),
      matters: isCode(path) && !isTestFile(path) && !irrelevance(path) && !trivialChange(path, patch, ""),
    };
  });
}

export const placeIn = ({ path, repositoryPath }: DiffFile, { line }: PatchLine): CodePlace => ({
  path,
  repositoryPath,
  line,
});

/**
 * The changed lines that have a place in the file as it is now, with the imports last, since a remark is better placed
 * on any other line. A deleted or emptied file has none.
 */
export const placeableLines = ({ changed }: DiffFile) =>
  changed.filter(({ line }) => line > 0).sort((a, b) => Number(isImport(a.text)) - Number(isImport(b.text)));
