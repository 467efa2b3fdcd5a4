import type { Edit } from "../../model/edit.js";
import type { GitProject } from "../git-project.js";
import { loadEdits } from "./blobs.js";
import { allRecords, belongsTo, type RunRecord, readRecord, runDir } from "./records.js";
import { editRun } from "./run-editor.js";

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
  const open = last && checkpointOf(project, last);
  return open && { id: open.id, notes: open.notes, edits: open.loadEdits() };
}

/** The same for every such run, the newest first. It is for a workflow whose runs may have nothing in common. */
export const openCheckpoints = (project: GitProject, workflow: string) =>
  allRecords(project)
    .filter((record) => record.run.workflow === workflow && belongsTo(project.tree, record))
    .flatMap((record) => checkpointOf(project, record) ?? []);

function checkpointOf({ tree }: GitProject, { run: { id, status }, checkpoint, pruned }: RunRecord) {
  if (!checkpoint || pruned || !["failed", "cancelled"].includes(status)) return undefined;
  const wayOut = `Run ${id} cannot be resumed. Drop it with \`codealmanac runs discard ${id}\`, and start again.`;
  return {
    id,
    notes: checkpoint.notes,
    loadEdits: () => loadEdits(runDir(tree, id), checkpoint.edits, wayOut),
  };
}

/** A later run has taken over their pages, so `status` must stop offering them. The caller holds the lock. */
export function retire({ tree }: GitProject, ids: string[]): void {
  for (const record of ids.flatMap((id) => readRecord(tree, id) ?? [])) {
    if (!["failed", "cancelled"].includes(record.run.status)) continue;
    const editor = editRun(tree, record);
    editor.setStatus("discarded");
    editor.save();
  }
}
