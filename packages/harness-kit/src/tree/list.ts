export interface ProcessEntry {
  pid: number;
  parent: number;
  group: number;
  /** Tells a process from a later one that is given the same pid. */
  identity: string;
  /** Its environment holds the marker. */
  marked: boolean;
}

/**
 * The living processes of a POSIX system.
 * The watchdog runs this function's text, so it must use nothing from outside its own body.
 */
export function listProcesses(marker: string): ProcessEntry[] {
  if (process.platform !== "linux") {
    const { execFileSync } = process.getBuiltinModule("node:child_process");
    const withEnvironment = process.platform === "darwin" ? "-E" : "-e";
    const columns = ["pid", "ppid", "pgid", "stat", "lstart", "command"].flatMap((name) => [
      "-o",
      `${name}=`,
    ]);
    const table = execFileSync("/bin/ps", ["-Aww", withEnvironment, ...columns], {
      encoding: "utf8",
      maxBuffer: 2 ** 28,
      env: { LC_ALL: "C" },
    });
    return table.split("\n").flatMap((line) => {
      const [pid, parent, group, state, ...rest] = line.trim().split(/\s+/, 9);
      if (!(Number(pid) > 0) || !state || state.startsWith("Z")) return [];
      const ids = { pid: Number(pid), parent: Number(parent), group: Number(group) };
      return [{ ...ids, identity: `${pid} ${rest.join(" ")}`, marked: line.includes(`${marker}=`) }];
    });
  }

  const { readdirSync, readFileSync } = process.getBuiltinModule("node:fs");
  const read = (path: string) => {
    try {
      return readFileSync(path, "latin1");
    } catch {
      return ""; // It has just ended, or it is another user's.
    }
  };
  return readdirSync("/proc").flatMap((pid) => {
    const stat = /^\d+$/.test(pid) ? read(`/proc/${pid}/stat`) : "";
    // The fields follow the program's name, which may itself hold spaces and brackets.
    const fields = stat.slice(stat.lastIndexOf(")") + 2).split(" ");
    if (!stat || fields[0] === "Z") return [];
    const ids = { pid: Number(pid), parent: Number(fields[1]), group: Number(fields[2]) };
    const marked = read(`/proc/${pid}/environ`).includes(`${marker}=`);
    return [{ ...ids, identity: `${pid} ${fields[19]}`, marked }];
  });
}
