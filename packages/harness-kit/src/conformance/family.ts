import { existsSync, readFileSync } from "node:fs";
import { listProcesses } from "../tree/list.js";

/** A hanging agent and its child. */
export interface Family {
  script: string;
  started(): boolean;
  living(): number[];
  end(): void;
}

// Both end by themselves at last, in case the test runner is killed.
const STAY = "setTimeout(() => process.exit(1), 300_000);";

export function hangingFamily(pidFile: string): Family {
  const pids = () => (existsSync(pidFile) ? readFileSync(pidFile, "utf8").trim().split(/\s+/) : []);
  const living = () => pids().map(Number).filter(isAlive);
  return {
    // The child has a process group of its own, as an agent's shell commands often do.
    script: `{
      const child = process.getBuiltinModule("node:child_process")
        .spawn(process.execPath, ["-e", ${JSON.stringify(STAY)}], { detached: true, stdio: "ignore" });
      process.getBuiltinModule("node:fs")
        .appendFileSync(${JSON.stringify(pidFile)}, process.pid + " " + child.pid + " ");
      ${STAY}
    }`,
    started: () => pids().length >= 2,
    living,
    end() {
      for (const pid of living()) send(pid, "SIGKILL");
    },
  };
}

function isAlive(pid: number): boolean {
  if (!(pid > 0) || pid === process.pid || !send(pid, 0)) return false;
  // A zombie still takes signals, and in a container nothing may ever reap it.
  return process.platform === "win32" || listProcesses("").some((entry) => entry.pid === pid);
}

function send(pid: number, signal: "SIGKILL" | 0): boolean {
  try {
    return process.kill(pid, signal);
  } catch {
    return false; // It has ended.
  }
}
