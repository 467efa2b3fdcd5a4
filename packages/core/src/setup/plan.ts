import { existsSync, lstatSync, realpathSync, statSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { ifPresent, readIfPresent } from "../files/disk.js";
import { relativeTo, staysInside } from "../files/paths.js";
import { type Addition, refusal } from "./addition.js";
import { AGENTS, CONTEXT_HOOK, instructions, isInUse, SYNC_HOOK } from "./agents.js";

export interface Choices {
  remove?: boolean;
  contextHook?: boolean;
  syncHook?: boolean;
}

export interface Step {
  addition: Addition;
  /** Absolute, with links resolved. */
  file: string;
  before?: string;
  after?: string;
}

const INSTRUCTIONS = ["AGENTS.md", "CLAUDE.md", "GEMINI.md"];
const EVERYTHING = [
  ...INSTRUCTIONS.map(instructions),
  ...AGENTS.flatMap(({ servers }) => servers),
  ...CONTEXT_HOOK,
  ...SYNC_HOOK,
];

const read = (file: string) => readIfPresent(file)?.toString("latin1");

/** Reads and checks every file, and writes none. */
export function planSetup(root: string, choices: Choices): Step[] {
  const additions = choices.remove
    ? EVERYTHING.filter(({ path }) => existsSync(join(root, path)))
    : wanted(root, choices);
  const steps = new Map<string, Step>();
  for (const addition of additions) {
    const file = resolved(root, addition.path);
    if (steps.has(file)) continue;
    if (ifPresent(() => statSync(file).isFile()) === false) throw refusal(addition.path, "is not a file");
    const before = read(file);
    const after = choices.remove ? before && addition.remove(before) : addition.add(before);
    steps.set(file, { addition, file, before, after });
  }
  return [...steps.values()];
}

function wanted(root: string, { contextHook, syncHook }: Choices): Addition[] {
  const has = (path: string) => existsSync(join(root, path));
  const hooks = [...(contextHook ? CONTEXT_HOOK : []), ...(syncHook ? SYNC_HOOK : [])];
  const agents = AGENTS.filter(
    (agent) => isInUse(root, agent) || (agent.program === "claude" && hooks.length > 0),
  );
  const uses = (...names: string[]) => agents.some(({ program }) => names.includes(program));
  const files = new Set(INSTRUCTIONS.filter(has));
  if (uses("claude")) files.add("CLAUDE.md");
  if (uses("codex", "opencode") || files.size === 0) files.add("AGENTS.md");
  const importsAgents = (path: string) =>
    path !== "AGENTS.md" &&
    files.has("AGENTS.md") &&
    /^@(\.\/)?AGENTS\.md\s*$/m.test(read(resolved(root, path)) ?? "");
  return [
    ...[...files].filter((path) => !importsAgents(path)).map(instructions),
    ...agents.map(({ servers }) => servers.find(({ path }) => has(path)) ?? servers[0]),
    ...hooks,
  ];
}

function resolved(root: string, path: string): string {
  if (path === ".") return root;
  const parent = resolved(root, dirname(path));
  if (ifPresent(() => statSync(parent).isDirectory()) === false)
    throw refusal(dirname(path), "is not a folder");
  const named = join(parent, basename(path));
  if (!ifPresent(() => lstatSync(named))) return named;
  if (!existsSync(named)) throw refusal(path, "is a link that leads nowhere");
  const real = realpathSync.native(named);
  const inside = relativeTo(root, real);
  if (staysInside(inside) && !/(^|\/)\.git(\/|$)/i.test(inside)) return real;
  throw refusal(path, "is a link that leads outside the project's files");
}
