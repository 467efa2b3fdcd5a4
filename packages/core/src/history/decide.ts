import { writeFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { commitOurs, requireCommittable } from "../apply/commit.js";
import { exclusively } from "../apply/exclusive.js";
import { land, prepareLanding } from "../apply/land.js";
import { sameText } from "../apply/merge.js";
import { readTarget } from "../apply/target.js";
import { writeEdits } from "../apply/write.js";
import { loadSettings } from "../config/settings.js";
import { AlmanacError } from "../errors.js";
import type { Ports } from "../ports/ports.js";
import { type GitProject, locateGitProject, requireTrackableWiki } from "../project/git-project.js";
import type { Edit } from "../runs/edit.js";
import { refuseNestedRun } from "../runs/nesting.js";
import { report } from "../runs/outcome.js";
import type { Run } from "../runs/run.js";
import { redactReport } from "../runs/secrecy.js";
import { createSecretGuard } from "../secrets/guard.js";
import type { RunRequest } from "./browse.js";
import { openLog } from "./log.js";
import { editsOf } from "./prune.js";
import { cancelPath, findRecord, type RunRecord, saveRecord } from "./records.js";

export interface ApplyRunRequest extends RunRequest {
  /** Apply what a failed or cancelled run wrote. The check still has to pass. */
  force?: boolean;
  /** Write conflicts into the pages between markers. */
  markers?: boolean;
  commit?: boolean;
}

const CANCEL_PATIENCE_MS = 30_000;

export function applyRun(ports: Ports, request: ApplyRunRequest): Promise<Run> {
  const { repository } = ports;
  return decide(ports, request, "apply", async (project, record) => {
    const { run } = record;
    if (!request.force && ["failed", "cancelled"].includes(run.status)) {
      throw wrongStatus(
        run,
        "applied as it is",
        `To apply its pages all the same: codealmanac runs apply ${run.id} --force`,
      );
    }
    requireStatus(run, "applied", "proposed", "failed", "cancelled");
    if (run.status !== "proposed" && run.changes.length === 0)
      throw wrongStatus(run, "applied", "It wrote no page.");
    await requireTrackableWiki(repository, project);
    if (request.commit) await requireCommittable(repository, project);
    const landing = await prepareLanding(repository, project, record, editsOf(project.tree, record), request);
    await land(repository, project, record, landing);
    run.warnings = [...run.warnings.filter(({ code }) => code !== "needs-review"), ...landing.warnings];
    conclude(run, "done");
    if (request.commit) await commitOurs(repository, project, run);
    await redactReport(createSecretGuard(loadSettings(project).allowSecrets ?? []), run);
  }).then(report);
}

export function undoRun(ports: Ports, request: RunRequest): Promise<Run> {
  return decide(ports, request, "undo", async (project, record) => {
    const { run } = record;
    requireStatus(run, "undone", "done");
    const reversal: Edit[] = [];
    const changed: string[] = [];
    for (const edit of editsOf(project.tree, record)) {
      const now = readTarget(project.root, edit.path);
      // A checkout may have changed the line endings, which is nobody's edit.
      if (now === "blocked" || !sameText(now, edit.after)) changed.push(edit.path);
      else reversal.push({ ...edit, before: now, after: edit.before });
    }
    if (changed.length > 0) {
      throw new AlmanacError("conflict", `pages have changed since run ${run.id}, so nothing was undone`, {
        hint: `Undo any later run first, or take the change back by hand: codealmanac runs diff ${run.id}`,
        paths: changed,
      });
    }
    run.warnings.push(
      ...(await writeEdits(ports.repository, project, reversal, { id: run.id, status: "undone" })),
    );
    conclude(run, "undone");
  });
}

export function discardRun(ports: Ports, request: RunRequest): Promise<Run> {
  return decide(ports, request, "discard", async (_, { run }) => {
    requireStatus(run, "discarded", "proposed", "failed", "cancelled");
    conclude(run, "discarded");
  });
}

/** Asks a running run to stop, from any process, and waits until it has. */
export async function cancelRun(ports: Ports, { cwd, id }: RunRequest): Promise<Run> {
  const project = await locateGitProject(ports.repository, cwd);
  const { run } = findRecord(project, id);
  requireStatus(run, "cancelled", "running");
  writeFileSync(cancelPath(project.tree, run.id), "");
  for (const start = Date.now(); Date.now() - start < CANCEL_PATIENCE_MS; await sleep(100)) {
    const now = findRecord(project, run.id).run;
    if (now.status !== "running") return now;
  }
  throw new AlmanacError("timeout", `run ${run.id} was asked to stop, but is still running`, {
    hint: "Its process may be suspended. It applies nothing if it goes on.",
  });
}

async function decide(
  ports: Ports,
  { cwd, id }: RunRequest,
  verb: string,
  act: (project: GitProject, record: RunRecord) => Promise<void>,
): Promise<Run> {
  const { tree, root } = await locateGitProject(ports.repository, cwd);
  refuseNestedRun(root);
  return exclusively(ports, tree, { purpose: `runs ${verb}` }, async () => {
    const project = await locateGitProject(ports.repository, cwd);
    const record = findRecord(project, id);
    await act(project, record);
    saveRecord(tree, record);
    openLog(tree, record.run.id)(`Run ${record.run.status}, by runs ${verb}`);
    return record.run;
  });
}

function conclude(run: Run, status: Run["status"]): void {
  run.status = status;
  run.finishedAt ??= new Date().toISOString();
  delete run.error;
}

function requireStatus(run: Run, participle: string, ...allowed: Run["status"][]): void {
  if (!allowed.includes(run.status))
    throw wrongStatus(run, participle, "Name another run; `codealmanac runs` lists them.");
}

const wrongStatus = ({ id, status }: Run, participle: string, hint: string) =>
  new AlmanacError("wrong-status", `run ${id} is ${status}, so it cannot be ${participle}`, { hint });
