import type { Addition } from "./addition.js";
import { AGENTS, CONTEXT_HOOK, instructions, SYNC_HOOK } from "./agents.js";

/** What choosing the additions needs to know of a project and its machine. Paths are from the project root. */
export interface ProjectView {
  has(path: string): boolean;
  /** Undefined when there is no such file. */
  read(path: string): string | undefined;
  /** Whether a program of this name is on `PATH`. */
  isInstalled(program: string): boolean;
}

export interface HookChoices {
  /** Offer the wiki's context whenever Claude Code edits a file. */
  contextHook?: boolean;
  /** Start `sync`, which spends money, when a Claude Code conversation ends. */
  syncHook?: boolean;
}

const INSTRUCTIONS = ["AGENTS.md", "CLAUDE.md", "GEMINI.md"];

/** Everything that `additionsFor` can give, for taking it out again. */
export const ALL_ADDITIONS: readonly Addition[] = [
  ...INSTRUCTIONS.map(instructions),
  ...AGENTS.flatMap(({ servers }) => servers),
  ...CONTEXT_HOOK,
  ...SYNC_HOOK,
];

/** The additions for the agents that the project uses, or that are installed. */
export function additionsFor(
  { has, read, isInstalled }: ProjectView,
  { contextHook, syncHook }: HookChoices = {},
): Addition[] {
  const hooks = [...(contextHook ? CONTEXT_HOOK : []), ...(syncHook ? SYNC_HOOK : [])];
  const agents = AGENTS.filter(
    ({ program, signs }) =>
      signs.some(has) || isInstalled(program) || (program === "claude" && hooks.length > 0),
  );
  const uses = (...names: string[]) => agents.some(({ program }) => names.includes(program));
  const files = new Set(INSTRUCTIONS.filter(has));
  if (uses("claude")) files.add("CLAUDE.md");
  if (uses("codex", "opencode") || files.size === 0) files.add("AGENTS.md");
  const importsAgents = (path: string) =>
    path !== "AGENTS.md" && files.has("AGENTS.md") && /^@(\.\/)?AGENTS\.md\s*$/m.test(read(path) ?? "");
  return [
    ...[...files].filter((path) => !importsAgents(path)).map(instructions),
    ...agents.map(({ servers }) => servers.find(({ path }) => has(path)) ?? servers[0]),
    ...hooks,
  ];
}
