import { join } from "node:path";
import { loadSettings, type Settings } from "../config/settings.js";
import { AlmanacError } from "../errors.js";
import { chooseHarness } from "../harnesses/choose.js";
import { checkHarness } from "../harnesses/readiness.js";
import type { HarnessAdapter } from "../ports/harness.js";
import type { Ports } from "../ports/ports.js";
import { treeStateDir } from "../project/folders.js";
import {
  type GitProject,
  locateGitProject,
  requireTrackableWiki,
  uncommittedInWiki,
} from "../project/git-project.js";
import { notOurs } from "../state/ledger.js";
import { takeLock } from "../state/lock.js";
import type { RunOptions, Task } from "./task.js";

/** Everything that a run needs, found to be in order. */
export interface Plan {
  ports: Ports;
  project: GitProject;
  options: RunOptions;
  settings: Settings;
  harness: HarnessAdapter;
  task: Task;
}

export type PrepareTask = (project: GitProject) => Promise<Task>;

export async function preflight(ports: Ports, options: RunOptions, prepare: PrepareTask): Promise<Plan> {
  const { harness: name, model, timeoutSeconds: timeout, maxCostUsd: maxCost, strict, signal } = options;
  const project = await locateGitProject(ports.repository, options.cwd);
  const settings = loadSettings(project, { harness: name, model, timeout, maxCost, strict });
  if (options.allowDirty && options.strict) {
    throw new AlmanacError("usage", "--strict and --allow-dirty contradict each other", {
      hint: "Drop one.",
    });
  }
  await requireTrackableWiki(ports.repository, project);
  const task = await prepare(project);
  const harness = await chooseHarness(ports, settings, options.cwd);
  const { ready, message, hint } = await checkHarness(harness, signal);
  stopIfCancelled(signal);
  if (!ready)
    throw new AlmanacError("harness-not-ready", `${harness.name} is not ready: ${message}`, { hint });
  return { ports, project, options, settings, harness, task };
}

export function stopIfCancelled(signal: AbortSignal | undefined): void {
  if (signal?.reason instanceof AlmanacError) throw signal.reason;
  if (signal?.aborted) throw new AlmanacError("cancelled", "the run was cancelled, so nothing was applied");
}

export async function withLock<T>(project: GitProject, purpose: string, work: () => Promise<T>): Promise<T> {
  const release = await takeLock(join(treeStateDir(project.tree), "lock"), purpose);
  try {
    return await work();
  } finally {
    release();
  }
}

export async function requireCleanWiki({ ports, project, options, settings }: Plan): Promise<void> {
  if (options.allowDirty) return;
  const uncommitted = await uncommittedInWiki(ports.repository, project);
  const paths = settings.strict ? uncommitted : notOurs(project, uncommitted);
  if (paths.length === 0) return;
  throw new AlmanacError("wiki-dirty", `${project.wikiDir}/ has uncommitted changes, so no run was started`, {
    hint: settings.strict
      ? "Commit them first."
      : "Commit them, or add --allow-dirty to build on them as they are.",
    paths,
  });
}
