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
  if (process.platform !== "linux") return undefined;
  try {
    return read();
  } catch {
    // The process is gone or hidden, so the caller falls back on a signal.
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

/**
 * What can be seen of an owner from here. `elsewhere` is on another machine or in another container. `pid-in-use`
 * is all that macOS and Windows can tell: a process has the owner's id, but it may be a later one.
 */
export function livenessOf(owner: Owner): "alive" | "dead" | "pid-in-use" | "elsewhere" {
  if (owner.place !== place()) return "elsewhere";
  const found = inspect(owner.pid);
  if (found) return !found.zombie && found.started === owner.started ? "alive" : "dead";
  try {
    process.kill(owner.pid, 0);
  } catch (error) {
    if (hasCode(error, "ESRCH")) return "dead";
  }
  return "pid-in-use";
}
