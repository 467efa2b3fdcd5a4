import { appendFileSync } from "node:fs";
import { join } from "node:path";
import { readIfPresent } from "../files/disk.js";
import { LIMITS, megabytes } from "../limits.js";
import type { GitProject } from "../project/git-project.js";
import { runDir } from "./records.js";

const logPath = (project: GitProject, id: string) => join(runDir(project, id), "log.txt");

export const readLog = (project: GitProject, id: string) =>
  readIfPresent(logPath(project, id))?.toString() ?? "";

export function openLog(project: GitProject, id: string): (message: string) => void {
  let size = 0;
  return (message) => {
    if (size > LIMITS.logBytes) return;
    size += message.length + 26;
    const text =
      size > LIMITS.logBytes ? `The log ends here, at its limit of ${megabytes(LIMITS.logBytes)}` : message;
    try {
      appendFileSync(logPath(project, id), `${new Date().toISOString()} ${text}\n`);
    } catch {
      // A log that cannot be written is no reason to stop paid work. A full disk shows when pages are saved.
    }
  };
}
