import type { Warning } from "../model/diagnostic.js";
import type { Edit } from "../model/edit.js";
import { AlmanacError, hasCode, messageOf } from "../model/errors.js";
import type { Repository } from "../ports/repository.js";
import { belongsToWiki, wikiPlaceOf } from "../project/files/wiki-files.js";
import {
  type GitProject,
  requireWritableWiki,
  toTreePath,
  uncommittedInWiki,
} from "../project/git-project.js";
import { navigationWarnings } from "../project/navigation.js";
import { isNotePath } from "../project/notes.js";
import { journalDir } from "../project/state-folders.js";
import { storeEdits } from "../project/store/blobs.js";
import { notOurs, readWrittenFiles } from "../project/store/written-files.js";
import { closeJournal, type Journal, writeJournal } from "./journal.js";
import { conclude, settle } from "./settle.js";

/** Marks the edits whose files hold uncommitted work of the user's, which must never pass for ours. */
export async function withOwnership(
  repository: Repository,
  project: GitProject,
  edits: Edit[],
): Promise<Edit[]> {
  const theirs = new Set(notOurs(project, await uncommittedInWiki(repository, project)));
  // Nothing of the user's is left of a note that is removed, even if it was never committed.
  const isRemovedNote = ({ path, after }: Edit) => !after && isNotePath(project, path);
  return edits.map((edit) =>
    theirs.has(edit.path) && !isRemovedNote(edit) ? { ...edit, theirs: true } : edit,
  );
}

/** Makes all of the edits, or rejects having made none. The caller holds the lock. */
export async function writeEdits(
  repository: Repository,
  project: GitProject,
  edits: Edit[],
  outcome?: Journal["outcome"],
): Promise<Warning[]> {
  const { tree, wikiDir } = project;
  requireOwnFiles(project, edits);
  // The change ends by adding to this list, so a damaged one must stop it before any page is written.
  readWrittenFiles(project);
  const navigation = navigationWarnings(project, edits);
  let start: Journal;
  try {
    const stored = storeEdits(journalDir(tree), edits);
    start = { project: toTreePath(project, "."), wikiDir, edits: stored, outcome, goal: "before" };
    writeJournal(tree, start);
  } catch (error) {
    closeJournal(tree, undefined);
    throw notWritten(error);
  }
  const { journal, conflicts, failure } = await settle(repository, tree, start, "after").catch(
    (cause: unknown) => {
      throw new AlmanacError("apply-unfinished", `the wiki is only partly written: ${messageOf(cause)}`, {
        hint: "Remove the cause. The next codealmanac command then finishes the change, or takes it back.",
        cause,
      });
    },
  );
  const warnings: Warning[] = [];
  try {
    conclude(tree, journal);
  } catch (error) {
    warnings.push({
      code: "apply-unfinished",
      message: `the next command must finish our records: ${messageOf(error)}`,
    });
  }
  if (journal.goal === "after") return [...warnings, ...navigation];
  throw failure === undefined ? conflictIn(conflicts) : notWritten(failure);
}

/** The last guard, for a command that has overlooked whose folder it is in, or which pages are only included. */
function requireOwnFiles(project: GitProject, edits: Edit[]): void {
  requireWritableWiki(project);
  const paths = edits.map(({ path }) => path).filter((path) => !belongsToWiki(project, path));
  if (paths.length === 0) return;
  throw new AlmanacError("cannot-edit", `only ${wikiPlaceOf(project)} may be changed, so nothing was`, {
    hint: "Make this change by hand.",
    paths,
  });
}

export const conflictIn = (paths: string[], hint?: string) =>
  new AlmanacError("conflict", "your edits conflict with these changes, so nothing was applied", {
    hint,
    paths,
  });

export function notWritten(cause: unknown): AlmanacError {
  return new AlmanacError(
    "apply-failed",
    `the pages could not be written, so nothing was applied: ${messageOf(cause)}`,
    {
      hint: hasCode(cause, "ENOSPC", "EDQUOT")
        ? "Free some disk space."
        : "Check the permissions of the wiki's folders.",
      cause,
    },
  );
}
