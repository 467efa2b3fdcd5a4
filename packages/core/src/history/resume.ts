import type { GitProject } from "../project/git-project.js";
import type { Edit } from "../runs/edit.js";
import { loadEdits } from "../state/blobs.js";
import { belongsTo, listRecords, runDir } from "./records.js";

/** Where this work tree's last run of `workflow` had got to, if it was cut short and is not dealt with. */
export function resumable(
  project: GitProject,
  workflow: string,
): { id: string; notes: unknown; edits: Edit[] } | undefined {
  const { tree } = project;
  const last = listRecords(project).find(
    (record) =>
      record.run.workflow === workflow &&
      belongsTo(tree, record) &&
      (record.checkpoint || !["running", "failed", "cancelled"].includes(record.run.status)),
  );
  if (!last?.checkpoint || last.pruned || !["failed", "cancelled"].includes(last.run.status))
    return undefined;
  const { id } = last.run;
  return { id, notes: last.checkpoint.notes, edits: loadEdits(runDir(tree, id), last.checkpoint.edits) };
}
