import { appendFileSync } from "node:fs";
import { join } from "node:path";
import { LIMITS, megabytes } from "../../model/limits.js";
import type { WorkTree } from "../../ports/repository.js";
import { readIfPresent } from "../files/if-present.js";
import { runDir } from "./records.js";

export const logPath = (tree: WorkTree, id: string) => join(runDir(tree, id), "log.txt");

export const readLog = (tree: WorkTree, id: string) => readIfPresent(logPath(tree, id))?.toString() ?? "";

export function openLog(tree: WorkTree, id: string): (message: string) => void {
  let size = 0;
  return (message) => {
    if (size > LIMITS.logBytes) return;
    size += message.length + 26;
    const text =
      size > LIMITS.logBytes ? `The log ends here, at its limit of ${megabytes(LIMITS.logBytes)}` : message;
    try {
      appendFileSync(logPath(tree, id), `${new Date().toISOString()} ${text}\n`);
    } catch {
      // A log that cannot be written is no reason to stop paid work. A full disk shows when pages are saved.
    }
  };
}
