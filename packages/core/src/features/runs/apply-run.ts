import { resolve } from "node:path";
import type { Edit } from "../../model/edit.js";
import { AlmanacError } from "../../model/errors.js";
import { reviewError, reviewWarnings } from "../../model/problems.js";
import type { Run } from "../../model/run.js";
import type { Ports } from "../../ports/ports.js";
import { relativeTo } from "../../project/files/paths.js";
import { type GitProject, requireTrackableWiki } from "../../project/git-project.js";
import { editsOf } from "../../project/store/prune.js";
import { treeKey } from "../../project/store/records.js";
import { commitOurs, requireCommittable } from "../../write/commit.js";
import { land, prepareLanding } from "../../write/land.js";
import type { RunRequest } from "./browse.js";
import { changeRecord, requireStatus, setStatus } from "./change-record.js";

export interface ApplyRunRequest extends RunRequest {
  /** Apply a run that failed, was cancelled or was undone. The check still has to pass. */
  force?: boolean;
  /** Write conflicts into the pages between markers. */
  markers?: boolean;
  /** Files to leave out, from `cwd` or from the project root. */
  skip?: string[];
  commit?: boolean;
}

export function applyRun(ports: Ports, request: ApplyRunRequest): Promise<Run> {
  const { repository } = ports;
  return changeRecord(ports, request, "apply", async (project, record) => {
    const { run } = record;
    requireStatus(project, run, "applied", ["proposed", "failed", "cancelled", "undone"]);
    if (run.status !== "proposed") requireForce(run, request);
    await requireTrackableWiki(repository, project);
    if (request.commit) await requireCommittable(repository, project);
    const draft = withoutSkipped(project, editsOf(project.tree, record), request);
    const landing = await prepareLanding(repository, project, record, draft, request);

    // Applying is the user's answer to the reasons that they have been shown, and to no others.
    const reasons = reviewWarnings(landing.review);
    const unseen = reasons.filter(({ message }) => !run.warnings.some((shown) => shown.message === message));
    if (unseen.length > 0 && !request.force) {
      run.warnings.push(...unseen);
      const { code, message, hint, paths } = reviewError(
        landing.review,
        "Apply it again if you accept them.",
      );
      run.error = { code, message, hint, paths };
      return;
    }
    record.tree = treeKey(project.tree);
    await land(repository, project, record, landing);
    run.warnings.push(...landing.warnings, ...unseen);
    if (run.error?.code === "secret-found") {
      run.warnings.push({
        code: "secret-redacted",
        message: `redaction marks stand in ${run.error.paths?.join(", ")}`,
      });
    }
    setStatus(run, "done");
    if (request.commit) await commitOurs(repository, project, run);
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
