import type { Ports } from "../ports/ports.js";
import { locateGitProject } from "../project/git-project.js";
import { readLog } from "./log.js";
import { findRecord, listRecords } from "./records.js";
import type { Run, Warning } from "./run.js";

export interface RunRequest {
  cwd: string;
  /** A run's id, or the start of one. The latest run, unless given. */
  id?: string;
}

export interface ListRunsRequest {
  cwd: string;
  /** Told of a record that cannot be read. */
  onWarning?: (warning: Warning) => void;
}

export async function listRuns(ports: Ports, { cwd, onWarning }: ListRunsRequest): Promise<Run[]> {
  return listRecords(await locateGitProject(ports.repository, cwd), onWarning).map(({ run }) => run);
}

export async function showRun(ports: Ports, { cwd, id }: RunRequest): Promise<Run> {
  return findRecord(await locateGitProject(ports.repository, cwd), id).run;
}

export async function runLogs(ports: Ports, { cwd, id }: RunRequest): Promise<Run & { log: string }> {
  const project = await locateGitProject(ports.repository, cwd);
  const { run } = findRecord(project, id);
  return { ...run, log: readLog(project, run.id) };
}
