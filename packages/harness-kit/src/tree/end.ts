import type { ProcessEntry } from "./list.js";

export interface Tree {
  /** The first process, which leads its own group. */
  pid?: number;
  /** A variable that its descendants inherit, and that finds those which left the group and lost their parent. */
  marker: string;
  /** How long each signal is given to work. */
  graceMs: number;
}

/**
 * Ends every process of the tree, gently first: on SIGINT an agent still reports what it spent.
 * The watchdog runs this function's text, so it must use nothing from outside its own body.
 */
export async function endTree(tree: Tree, list: (marker: string) => ProcessEntry[]): Promise<void> {
  if (process.platform === "win32") {
    if (tree.pid === undefined) return;
    const taskkill = `${process.env.SystemRoot ?? "C:\\Windows"}\\System32\\taskkill.exe`;
    const { spawnSync } = process.getBuiltinModule("node:child_process");
    spawnSync(taskkill, ["/pid", String(tree.pid), "/t", "/f"], { windowsHide: true });
    return;
  }

  const send = (pid: number, signal: NodeJS.Signals | 0) => {
    try {
      return process.kill(pid, signal);
    } catch {
      return false; // It has just ended, or it is beyond our rights.
    }
  };

  // Remembered, because a child can no longer be traced through a parent that an earlier signal ended.
  const known = new Set<string>();
  const members = () => {
    const all = list(tree.marker);
    const found = new Set(all.filter((p) => p.marked || p.group === tree.pid || known.has(p.identity)));
    for (const member of found) {
      known.add(member.identity);
      for (const other of all) if (other.parent === member.pid) found.add(other);
    }
    return [...found].map((member) => member.pid);
  };
  const survivors = () => {
    try {
      return members();
    } catch {
      // With no process table to read, the group is all that can be reached.
      return tree.pid !== undefined && send(-tree.pid, 0) ? [-tree.pid] : [];
    }
  };

  for (const signal of ["SIGINT", "SIGTERM", "SIGKILL"] as const) {
    const signalled = new Set<number>();
    const until = performance.now() + tree.graceMs;
    do {
      const pids = survivors();
      if (pids.length === 0) return;
      for (const pid of pids) {
        if (!signalled.has(pid)) send(pid, signal);
        signalled.add(pid);
      }
      await new Promise((resolve) => setTimeout(resolve, 40));
    } while (performance.now() < until);
  }
}
