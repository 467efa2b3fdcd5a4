import { join } from "node:path";
import { createSecretGuard } from "@codealmanac/secrets";
import { AlmanacError } from "../../model/errors.js";
import { returnOrThrow } from "../../model/outcome.js";
import type { Run } from "../../model/run.js";
import type { Ports } from "../../ports/ports.js";
import { type GitProject, locateGitProject, locateOwnGitProject } from "../../project/git-project.js";
import { foreignLayout } from "../../project/layouts.js";
import { refuseNestedRun } from "../../project/nesting.js";
import { loadSettings } from "../../project/settings/settings.js";
import { findRecord } from "../../project/store/find-record.js";
import { openLog } from "../../project/store/log.js";
import { type RunRecord, recordsInView } from "../../project/store/records.js";
import { editRun, type RunEditor } from "../../project/store/run-editor.js";
import { withLock } from "../../write/with-lock.js";
import type { RunRequest } from "./browse.js";

/** Lets `act` change a run's record under the lock, and saves it unless `act` rejects. */
export async function changeRecord(
  ports: Ports,
  { cwd, id }: RunRequest,
  verb: string,
  act: (project: GitProject, editor: RunEditor) => Promise<void>,
): Promise<Run> {
  const { tree, root } = await locateGitProject(ports, cwd);
  refuseNestedRun(root);
  return withLock(ports, tree, { purpose: `runs ${verb}` }, async () => {
    const found = await locateGitProject(ports, cwd);
    const record = findRecord(found, id, { busy: true });
    const project = await projectOfRun(ports, found, record);
    const guard = createSecretGuard(loadSettings(project).allowSecrets ?? []);
    const editor = editRun(tree, record);
    await act(project, editor);
    await editor.redact(guard.redact);
    // Once pages have changed the command has succeeded, and the journal sees to the run's status.
    if (verb === "discard") editor.save();
    else editor.saveOrWarn();
    openLog(tree, editor.run.id)(`Run ${editor.run.status}, by runs ${verb}`);
    return returnOrThrow(editor.run);
  });
}

/** A run goes to the wiki that it was made for, whichever one is named now. */
async function projectOfRun(ports: Ports, found: GitProject, record: RunRecord): Promise<GitProject> {
  const { tree, start } = found;
  const { wikiDir } = record.run;
  if (wikiDir === undefined) return found.dialect ? locateOwnGitProject(ports, found.root) : found;
  const root = join(tree.top, record.project);
  return { root, ...foreignLayout(root, wikiDir), hasWiki: true, tree, start };
}

export function requireStatus(
  project: GitProject,
  run: Run,
  participle: string,
  allowed: Run["status"][],
): void {
  if (allowed.includes(run.status)) return;
  const other = recordsInView(project).find((record) => record.run.status === allowed[0]);
  throw new AlmanacError("wrong-status", `run ${run.id} is ${run.status}, so it cannot be ${participle}`, {
    hint: other ? `The latest run that is ${allowed[0]} is ${other.run.id}.` : `No run is ${allowed[0]}.`,
  });
}
