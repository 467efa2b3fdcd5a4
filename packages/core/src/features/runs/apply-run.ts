import { resolve } from "node:path";
import type { Edit } from "../../model/edit.js";
import { AlmanacError } from "../../model/errors.js";
import { errorDataOf } from "../../model/outcome.js";
import { reviewError } from "../../model/problems.js";
import type { Run } from "../../model/run.js";
import { stopIfCancelled } from "../../pipeline/preflight.js";
import type { Ports } from "../../ports/ports.js";
import { relativeTo } from "../../project/files/paths.js";
import { type GitProject, requireTrackableWiki } from "../../project/git-project.js";
import { editsOf } from "../../project/store/prune.js";
import { commitOurs, requireCommittable } from "../../write/commit.js";
import { land, prepareLanding } from "../../write/land.js";
import type { RunRequest } from "./browse.js";
import { changeRecord, requireStatus } from "./change-record.js";

export interface ApplyRunRequest extends RunRequest {
  /** Apply a run that failed, was cancelled or was undone. The check still has to pass. */
  force?: boolean;
  /** Write conflicts into the pages between markers. */
  markers?: boolean;
  /** Files to leave out, from `cwd` or from the project root. */
  skip?: string[];
  commit?: boolean;
  /** Stops before the pages are written, or else stops their commit. */
  signal?: AbortSignal;
}

export function applyRun(ports: Ports, request: ApplyRunRequest): Promise<Run> {
  const { repository } = ports;
  return changeRecord(ports, request, "apply", async (project, editor) => {
    const { run, record } = editor;
    requireStatus(project, run, "applied", ["proposed", "failed", "cancelled", "undone"]);
    if (run.status !== "proposed") requireForce(run, request);
    await requireTrackableWiki(repository, project);
    if (request.commit) await requireCommittable(repository, project);
    const draft = withoutSkipped(project, editsOf(project.tree, record), request);
    const landing = await prepareLanding(repository, project, record, draft, request);

    // Applying is the user's answer to the reasons that they have been shown, and to no others.
    const unseen = landing.review.filter((reason) => !editor.hasShown(reason));
    if (unseen.length > 0) editor.showReasons(landing.review);
    if (unseen.length > 0 && !request.force) {
      editor.setStatus(
        run.status,
        errorDataOf(reviewError(landing.review, "Apply it again if you accept them.")),
      );
      return;
    }
    stopIfCancelled(request.signal);
    await land(repository, project, editor, landing);
    editor.warn(...landing.warnings);
    if (run.error?.code === "secret-found") {
      editor.warn({
        code: "secret-redacted",
        message: `redaction marks stand in ${run.error.paths?.join(", ")}`,
      });
    }
    editor.setStatus(
      "done",
      request.commit ? await commitOurs(repository, project, editor, request.signal) : undefined,
    );
  });
}

function requireForce({ id, status, changes }: Run, { force }: ApplyRunRequest): void {
  if (changes.length === 0)
    throw new AlmanacError("wrong-status", `run ${id} is ${status}, and wrote no page`);
  if (force) return;
  throw new AlmanacError("wrong-status", `run ${id} is ${status}, so it is not applied unless you insist`, {
    hint: `To apply its pages all the same: codealmanac runs apply ${id} --force`,
  });
}

function withoutSkipped(project: GitProject, edits: Edit[], { cwd, skip = [] }: ApplyRunRequest): Edit[] {
  const skipped = skip.map((typed) => {
    const meanings = [cwd, project.root].map((base) => relativeTo(project.root, resolve(base, typed)));
    const edit = edits.find(({ path }) => meanings.includes(path));
    if (edit) return edit;
    throw new AlmanacError("usage", `the run would not land ${typed}, so there is no need to skip it`, {
      hint: "`codealmanac runs show` lists its files.",
    });
  });
  return edits.filter((edit) => !skipped.includes(edit));
}
