import { existsSync, lstatSync, realpathSync, statSync } from "node:fs";
import { basename, delimiter, dirname, join } from "node:path";
import {
  type Addition,
  ALL_ADDITIONS,
  additionsFor,
  type HookChoices,
  type ProjectView,
  SetupRefusedError,
} from "@codealmanac/agent-setup";
import { ifPresent, readIfPresent } from "../../project/files/if-present.js";
import { relativeTo, staysInside } from "../../project/files/paths.js";

export interface SetupChoices extends HookChoices {
  /** Take out all that setup has added. */
  remove?: boolean;
}

export interface Step {
  addition: Addition;
  /** Absolute, with links resolved. */
  file: string;
  before?: string;
  after?: string;
}

const read = (file: string) => readIfPresent(file)?.toString("latin1");

/** Reads and checks every file, and writes none. */
export function planSetup(root: string, choices: SetupChoices): Step[] {
  const additions = choices.remove
    ? ALL_ADDITIONS.filter(({ path }) => existsSync(join(root, path)))
    : additionsFor(projectViewOf(root), choices);
  const steps = new Map<string, Step>();
  for (const addition of additions) {
    const file = resolved(root, addition.path);
    if (steps.has(file)) continue;
    if (ifPresent(() => statSync(file).isFile()) === false)
      throw new SetupRefusedError(addition.path, "is not a file");
    const before = read(file);
    const after = choices.remove ? before && addition.remove(before) : addition.add(before);
    steps.set(file, { addition, file, before, after });
  }
  return [...steps.values()];
}

function projectViewOf(root: string): ProjectView {
  const folders = (process.env.PATH ?? "").split(delimiter).filter(Boolean);
  return {
    has: (path) => existsSync(join(root, path)),
    read: (path) => read(resolved(root, path)),
    isInstalled: (program) =>
      folders.some((dir) => ["", ".exe", ".cmd"].some((end) => existsSync(join(dir, program + end)))),
  };
}

function resolved(root: string, path: string): string {
  if (path === ".") return root;
  const parent = resolved(root, dirname(path));
  if (ifPresent(() => statSync(parent).isDirectory()) === false)
    throw new SetupRefusedError(dirname(path), "is not a folder");
  const named = join(parent, basename(path));
  if (!ifPresent(() => lstatSync(named))) return named;
  if (!existsSync(named)) throw new SetupRefusedError(path, "is a link that leads nowhere");
  const real = realpathSync.native(named);
  const inside = relativeTo(root, real);
  if (staysInside(inside) && !/(^|\/)\.git(\/|$)/i.test(inside)) return real;
  throw new SetupRefusedError(path, "is a link that leads outside the project's files");
}
