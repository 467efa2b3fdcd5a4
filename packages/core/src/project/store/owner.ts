import { readFileSync, readlinkSync } from "node:fs";
import { hostname } from "node:os";
import { hasCode } from "../../model/errors.js";

/** A process, told apart from a later one that gets the same id. */
export interface Owner {
  pid: number;
  /** Where the id has meaning: the machine, and on Linux the process namespace. */
  place: string;
  /** Linux only: the boot and the clock tick at which it started. */
  started?: string;
}

function fromProc<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch {
    // Not Linux, or the process is gone or hidden: the caller falls back on a signal.
    return undefined;
  }
}

const place = () => `${hostname()} ${fromProc(() => readlinkSync("/proc/self/ns/pid")) ?? ""}`.trim();

function inspect(pid: number) {
  return fromProc(() => {
    const stat = readFileSync(`/proc/${pid}/stat`, "utf8");
    const fields = stat.slice(stat.lastIndexOf(")") + 2).split(" ");
    const boot = readFileSync("/proc/sys/kernel/random/boot_id", "utf8").trim();
    return { zombie: fields[0] === "Z", started: `${boot} ${fields[19]}` };
  });
}

export const thisProcess = (): Owner => ({
  pid: process.pid,
  place: place(),
  started: inspect(process.pid)?.started,
});

/** Undefined for a process on another machine or in another container, which cannot be seen from here. */
export function isAlive(owner: Owner): boolean | undefined {
  if (owner.place !== place()) return undefined;
  const found = inspect(owner.pid);
  if (found) return !found.zombie && found.started === owner.started;
  try {
    return process.kill(owner.pid, 0);
  } catch (error) {
    return !hasCode(error, "ESRCH");
  }
}
