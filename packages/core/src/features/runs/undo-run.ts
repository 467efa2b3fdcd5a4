import { checkEdits } from "../../check/check.js";
import type { Edit } from "../../model/edit.js";
import { AlmanacError } from "../../model/errors.js";
import { describeProblem } from "../../model/problems.js";
import type { Run } from "../../model/run.js";
import type { Ports } from "../../ports/ports.js";
import { readTarget } from "../../project/files/target.js";
import type { GitProject } from "../../project/git-project.js";
import { editsOf } from "../../project/store/prune.js";
import { readWikiContents } from "../../read/wiki-contents.js";
import { sameText } from "../../write/merge.js";
import { writeEdits } from "../../write/write.js";
import type { RunRequest } from "./browse.js";
import { changeRecord, requireStatus } from "./change-record.js";

export function undoRun(ports: Ports, request: RunRequest): Promise<Run> {
  const { repository } = ports;
  return changeRecord(ports, request, "undo", async (project, editor) => {
    const { run, record } = editor;
    requireStatus(project, run, "undone", ["done"]);
    const edits = reversalOf(project, run, editsOf(project.tree, record));
    const wiki = await readWikiContents(repository, project);
    const { errors } = await checkEdits({ repository, project, wiki, edits, privatePaths: [] });
    // A restored page is as it was, defects and all. What is news is the harm to others.
    const harm = errors.filter(({ path }) => !edits.some((edit) => edit.path === path));
    const warnings = await writeEdits(repository, project, edits, { id: run.id, status: "undone" });
    editor.clearWarnings();
    editor.warn(...warnings, ...harm.map((each) => ({ code: each.code, message: describeProblem(each) })));
    editor.setStatus("undone");
  });
}

function reversalOf(project: GitProject, { id }: Run, landed: Edit[]): Edit[] {
  const reversal: Edit[] = [];
  const changed: string[] = [];
  for (const edit of landed) {
    const now = readTarget(project.root, edit.path);
    // A checkout may have changed the line endings, which is nobody's edit.
    if (now === "blocked" || !sameText(now, edit.after)) changed.push(edit.path);
    else reversal.push({ ...edit, before: now, after: edit.before });
  }
  if (changed.length === 0) return reversal;
  throw new AlmanacError("conflict", `pages have changed since run ${id}, so nothing was undone`, {
    hint: `Undo any later run first, or take the change back by hand: codealmanac runs diff ${id}`,
    paths: changed,
  });
}
