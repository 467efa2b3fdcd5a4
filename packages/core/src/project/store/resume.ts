import type { Edit } from "../../model/edit.js";
import type { GitProject } from "../git-project.js";
import { loadEdits } from "./blobs.js";
import { allRecords, belongsTo, runDir } from "./records.js";

/** Where this work tree's last run of `workflow` had got to, if it was cut short and is not dealt with. */
export function lastCheckpoint(
  project: GitProject,
  workflow: string,
): { id: string; notes: unknown; edits: Edit[] } | undefined {
  const { tree } = project;
  const last = allRecords(project).find(
    (record) =>
      record.run.workflow === workflow &&
      belongsTo(tree, record) &&
      (record.checkpoint || !["running", "failed", "cancelled"].includes(record.run.status)),
  );
  if (!last?.checkpoint || last.pruned || !["failed", "cancelled"].includes(last.run.status))
    return undefined;
  const { id } = last.run;
  const { notes, edits } = last.checkpoint;
  const wayOut = `Run ${id} cannot be resumed. Drop it with \`codealmanac runs discard ${id}\`, and start again.`;
  return { id, notes, edits: loadEdits(runDir(tree, id), edits, wayOut) };
}
