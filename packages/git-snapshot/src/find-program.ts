import { accessSync, constants, statSync } from "node:fs";
import { basename, delimiter, extname, isAbsolute, join, resolve } from "node:path";

/** Where the system itself looks when PATH is not set. */
const DEFAULT_PATH = "/usr/bin:/bin";

/**
 * The file that `command` names. Left to the system, the search could look in the child's folder, which holds
 * a repository that nobody has vouched for; and on Windows a missing program would look like exit status 1.
 */
export function findProgram(command: string, env: Record<string, string | undefined>): string | undefined {
  const windows = process.platform === "win32";
  const variable = (name: string) =>
    Object.entries(env).findLast(([key]) => (windows ? key.toUpperCase() : key) === name)?.[1];

  // npm puts an extensionless shell script beside each `.cmd` shim, and Windows cannot run that one.
  const extensions = (variable("PATHEXT") ?? ".COM;.EXE;.BAT;.CMD").split(";").filter(Boolean);
  const endings = windows ? [...(extname(command) ? [""] : []), ...extensions] : [""];
  const named = (path: string) => endings.map((ending) => path + ending);

  if (basename(command) !== command) return named(resolve(command)).find((path) => allows(path, "F_OK"));
  return (variable("PATH") ?? (windows ? "" : DEFAULT_PATH))
    .split(delimiter)
    .map((folder) => (windows ? folder.replaceAll('"', "") : folder))
    .filter(isAbsolute)
    .flatMap((folder) => named(join(folder, command)))
    .find((path) => allows(path, "X_OK"));
}

function allows(path: string, mode: "F_OK" | "X_OK"): boolean {
  try {
    accessSync(path, constants[mode]);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}
