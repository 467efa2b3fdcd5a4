import { checkEdits } from "../check/check.js";
import type { Problem, Warning } from "../model/diagnostic.js";
import type { Edit } from "../model/edit.js";
import { AlmanacError } from "../model/errors.js";
import { problemsError } from "../model/problems.js";
import type { Repository } from "../ports/repository.js";
import { sameBytes } from "../project/files/disk.js";
import { readTarget } from "../project/files/target.js";
import { belongsToWiki, isWikiContent } from "../project/files/wiki-files.js";
import type { GitProject } from "../project/git-project.js";
import { scaffold } from "../project/scaffold.js";
import { isSeenPath } from "../project/seen-files.js";
import type { RunRecord } from "../project/store/records.js";
import type { RunEditor } from "../project/store/run-editor.js";
import { readWikiContents } from "../read/wiki-contents.js";
import { type Merged, mergeEdit } from "./merge.js";
import { conflictIn, notWritten, withOwnership, writeEdits } from "./write.js";

/** A draft, merged with the wiki as it is now and checked against it. */
export interface Landing {
  edits: Edit[];
  /** What a person should look at first. */
  review: Problem[];
  warnings: Warning[];
}

export async function prepareLanding(
  repository: Repository,
  project: GitProject,
  { run, privatePaths, corrections, foldedNotes }: RunRecord,
  draft: Edit[],
  { markers = false } = {},
): Promise<Landing> {
  const merged: Merged[] = [];
  const judged: Edit[] = [];
  for (const edit of draft.filter((each) => isWanted(project, each))) {
    const result = await mergeEdit(repository, project.root, edit);
    if (!result.conflict && sameBytes(result.before, result.after)) continue;
    merged.push(result);
    // Markers are not Markdown, so the agent's side stands in for them.
    judged.push(result.conflict ? { ...result, after: edit.after ?? result.before } : result);
  }
  const conflicts = merged.filter(({ conflict }) => conflict).map(({ path }) => path);
  const unmergeable = merged.filter(({ conflict }) => conflict === "unmergeable").map(({ path }) => path);
  if (unmergeable.length > 0)
    throw conflictIn(
      unmergeable,
      `These cannot be merged. Move yours aside to make way, then: codealmanac runs apply ${run.id}`,
    );
  if (conflicts.length > 0 && !markers) {
    throw conflictIn(
      conflicts,
      `Your text is untouched. To resolve it by hand: codealmanac runs apply ${run.id} --markers`,
    );
  }

  const wiki = await readWikiContents(repository, project);
  const { errors, review, warnings } = await checkEdits({
    repository,
    project,
    wiki,
    edits: judged,
    privatePaths,
    corrections,
    foldedNotes,
  });
  if (errors.length > 0) {
    throw problemsError("invalid-pages", "the pages fail the check against the wiki as it is now", errors);
  }
  if (conflicts.length > 0) {
    warnings.push({
      code: "conflict-markers",
      message: `resolve the conflict markers in ${conflicts.join(", ")}`,
    });
  }
  return {
    edits: merged.map(({ conflict, ...edit }) => (conflict ? { ...edit, theirs: true } : edit)),
    review,
    warnings,
  };
}

/** A new wiki's first files are dropped if the wiki has come to exist since. */
function isWanted(project: GitProject, { path, before, after }: Edit): boolean {
  if (
    !before &&
    scaffold(project.wikiDir).some((file) => file.path === path && sameBytes(file.after, after))
  ) {
    return readTarget(project.root, path) === undefined;
  }
  if (isWikiContent(project, path) || (isSeenPath(path) && belongsToWiki(project, path))) return true;
  throw new AlmanacError(
    "invalid-pages",
    `${path} is no page of the wiki in ${project.wikiDir}/, so nothing was applied`,
    {
      hint: "The wiki has moved since the run. Discard the run, and repeat it.",
    },
  );
}

/** Writes a prepared landing to the user's tree, and notes in the run's record what an undo will need. */
export async function land(repository: Repository, project: GitProject, editor: RunEditor, landing: Landing) {
  const edits = await withOwnership(repository, project, landing.edits);
  try {
    editor.beginLanding(edits);
  } catch (error) {
    throw notWritten(error);
  }
  const warnings = await writeEdits(repository, project, edits, { id: editor.run.id, status: "done" });
  editor.finishLanding(edits);
  editor.warn(...warnings);
}
