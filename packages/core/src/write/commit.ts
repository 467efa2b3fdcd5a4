import { existsSync } from "node:fs";
import { join } from "node:path";
import type { ErrorData } from "../model/diagnostic.js";
import { AlmanacError, messageOf } from "../model/errors.js";
import type { Run } from "../model/run.js";
import type { Repository } from "../ports/repository.js";
import { type GitProject, toProjectPath, toTreePath, uncommittedInWiki } from "../project/git-project.js";
import { isNotePath } from "../project/notes.js";
import type { RunEditor } from "../project/store/run-editor.js";
import { notOurs } from "../project/store/written-files.js";

export async function requireCommittable(repository: Repository, project: GitProject): Promise<void> {
  const { operation } = await repository.head(project.tree);
  if (!operation) return;
  throw new AlmanacError(
    "commit-refused",
    `Git is in the middle of a ${operation}, so --commit cannot be used`,
    {
      hint: `Finish or abort the ${operation}, or leave out --commit.`,
    },
  );
}

/** Commits whatever in the wiki is as our own commands left it. Gives back the failure, if Git refuses or is stopped. */
export async function commitOurs(
  repository: Repository,
  project: GitProject,
  editor: RunEditor,
  signal: AbortSignal | undefined,
): Promise<ErrorData | undefined> {
  const { run } = editor;
  try {
    await requireCommittable(repository, project);
    const uncommitted = await uncommittedInWiki(repository, project);
    const theirs = new Set(notOurs(project, uncommitted));
    const isThere = (path: string) => existsSync(join(project.root, path));
    // A note that `runs undo` brought back is as we wrote it, and is still its author's to commit.
    const isWaitingNote = (path: string) =>
      isNotePath(project, path) && isThere(path) && !run.changes.some((change) => change.path === path);
    const ours = uncommitted.filter((path) => !theirs.has(path) && !isWaitingNote(path));
    const paths = ours.map((path) => toTreePath(project, path));
    const { commit, skipped } = await repository.commit(project.tree, {
      paths,
      // A note may have been staged before it was folded in.
      obsolete: ours
        .filter((path) => isNotePath(project, path) && !isThere(path))
        .map((path) => toTreePath(project, path)),
      message: commitMessage(run, ours),
      signal,
    });
    if (commit) editor.setCommit(commit);
    const left = [
      ...run.changes.map(({ path }) => path).filter((path) => theirs.has(path)),
      ...skipped.map((path) => toProjectPath(project, path)),
    ];
    if (left.length === 0) return undefined;
    editor.warn({
      code: "not-committed",
      message: `not committed, as they hold edits of yours: ${left.join(", ")}`,
    });
    return undefined;
  } catch (error) {
    if (signal?.aborted) {
      const message = "the pages are in place, but the commit was interrupted";
      return {
        code: "cancelled",
        message,
        hint: "Commit them yourself, or let the next --commit take them.",
      };
    }
    return {
      code: "commit-failed",
      message: `the pages are in place, but were not committed: ${messageOf(error)}`,
      hint: "Remove the cause, then commit them yourself.",
    };
  }
}

function commitMessage({ workflow, harness }: Run, paths: string[]): string {
  const listed = paths.slice(0, 50).map((path) => `- ${path}`);
  return [
    `Update the wiki (codealmanac ${workflow})`,
    "",
    `Written with the ${harness} harness.`,
    "",
    ...listed,
  ].join("\n");
}
