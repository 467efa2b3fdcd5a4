// An update, in order:
//
//   position -> unseen commits -> triage -> batches -> one run for each batch -> one run of garden
//
// All up to the batches is the plan, and costs nothing. Each run lands its pages together with its part of the position.

import { join } from "node:path";
import { createSecretGuard } from "@codealmanac/secrets";
import { AlmanacError } from "../../model/errors.js";
import { createBudget, requireRunLimit } from "../../pipeline/budget.js";
import { stopIfCancelled } from "../../pipeline/preflight.js";
import { takeSeriesLock } from "../../pipeline/series.js";
import type { Ports } from "../../ports/ports.js";
import { type GitProject, locateWritableGitProject } from "../../project/git-project.js";
import { refuseNestedRun } from "../../project/nesting.js";
import { loadSettings } from "../../project/settings/settings.js";
import { treeStateDir } from "../../project/state-folders.js";
import { allRecords } from "../../project/store/records.js";
import { describeBatch } from "./batch-task.js";
import { commitsFoldedBy, planUpdate } from "./plan.js";
import type { UpdateRequest, UpdateResult } from "./request.js";
import { runPlan } from "./run-plan.js";

export async function update(ports: Ports, request: UpdateRequest): Promise<UpdateResult> {
  requireRunLimit(request.maxRuns);
  const project = await locateWritableGitProject(ports, request.cwd);
  if (!project.hasWiki && request.since === undefined) {
    throw new AlmanacError("wiki-not-found", `there is no wiki in ${project.root} to update`, {
      hint: "Write a first one with `codealmanac build`, or name a commit to start from with --since.",
    });
  }
  if (request.plan) return updateProject(ports, project, request);
  refuseNestedRun(project.root);
  const lock = await takeSeriesLock(join(treeStateDir(project.tree), "update-lock"), "update", request);
  try {
    return await updateProject(ports, project, request);
  } finally {
    lock.release();
  }
}

async function updateProject(
  ports: Ports,
  project: GitProject,
  request: UpdateRequest,
): Promise<UpdateResult> {
  const records = allRecords(project);
  const plan = await planUpdate(ports, project, request, records).catch((error: unknown) => {
    stopIfCancelled(request.signal);
    throw error;
  });
  const outcome = request.plan
    ? { runs: [] }
    : await runPlan({
        ports,
        project,
        request,
        plan,
        records,
        budget: createBudget(project, request),
      });
  const folded = new Set(outcome.runs.flatMap(commitsFoldedBy));
  const pending = plan.pending.filter(({ commit }) => !folded.has(commit));
  return {
    ...outcome,
    batches: plan.batches.map((items) => describeBatch(plan, items)),
    skipped: plan.skipped.map(({ id, why }) => ({ commit: id, why })),
    pending: await withoutSecrets(project, request, pending),
    warnings: plan.warnings,
  };
}

/** Subjects go on into CI's log and a pull request. */
function withoutSecrets(
  project: GitProject,
  { allowSecrets }: UpdateRequest,
  pending: UpdateResult["pending"],
) {
  const { redact } = createSecretGuard(loadSettings(project, { allowSecrets }).allowSecrets ?? []);
  return Promise.all(
    pending.map(async ({ commit, subject }) => ({ commit, subject: await redact(subject) })),
  );
}
