import type { Run } from "../../model/run.js";
import type { Ports } from "../../ports/ports.js";
import { locateGitProject } from "../../project/git-project.js";
import { loadSettings } from "../../project/settings/settings.js";
import { findRecord } from "../../project/store/find-record.js";
import { readLog } from "../../project/store/log.js";
import { editsOf } from "../../project/store/prune.js";
import { recordsInView } from "../../project/store/records.js";

export interface RunRequest {
  cwd: string;
  /** A run's id, or the start of one. The latest run, unless given. */
  id?: string;
}

export async function listRuns(ports: Ports, { cwd }: { cwd: string }): Promise<Run[]> {
  return recordsInView(await locateGitProject(ports, cwd), ports.onWarning).map(({ run }) => run);
}

export async function showRun(ports: Ports, { cwd, id }: RunRequest): Promise<Run> {
  return findRecord(await locateGitProject(ports, cwd), id).run;
}

export async function runLogs(ports: Ports, { cwd, id }: RunRequest): Promise<Run & { log: string }> {
  const project = await locateGitProject(ports, cwd);
  const { run, pruned } = findRecord(project, id);
  return { ...run, log: pruned ? "The log has been pruned.\n" : readLog(project.tree, run.id) };
}

export async function runDiff(ports: Ports, { cwd, id }: RunRequest): Promise<Run & { diff: string }> {
  const project = await locateGitProject(ports, cwd);
  const record = findRecord(project, id, { busy: true });
  const { diffOf } = await import("./diff.js");
  return {
    ...record.run,
    diff: await diffOf(editsOf(project.tree, record), loadSettings(project).allowSecrets ?? []),
  };
}
