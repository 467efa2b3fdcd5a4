import type { Addition } from "./addition.js";
import { AGENTS, CONTEXT_HOOK, SYNC_HOOK, SYNC_HOOK_IGNORE_RULE } from "./agents.js";
import { everyInstruction, planInstructions } from "./instructions/plan.js";
import type { ProjectView } from "./project.js";

export interface HookChoices {
  /** Offer the wiki's context whenever Claude Code edits a file. */
  contextHook?: boolean;
  /** Start `sync`, which spends money, when a Claude Code conversation ends. */
  syncHook?: boolean;
}

/** Everything that `additionsFor` can have given for this project, for taking it out again. */
export const removalsFor = (project: ProjectView): Addition[] => [
  ...everyInstruction(project),
  ...AGENTS.flatMap(({ servers }) => servers),
  CONTEXT_HOOK,
  SYNC_HOOK,
  SYNC_HOOK_IGNORE_RULE,
];

/** The additions for the agents that the project uses, or that are installed. Several may change one file, in turn. */
export function additionsFor(project: ProjectView, { contextHook, syncHook }: HookChoices = {}): Addition[] {
  const isOutdated = (hook: typeof SYNC_HOOK) => hook.isOutdated(project.read(hook.path) ?? "");
  const hooks = [
    ...(contextHook || isOutdated(CONTEXT_HOOK) ? [CONTEXT_HOOK] : []),
    ...(syncHook || isOutdated(SYNC_HOOK) ? [SYNC_HOOK] : []),
    ...(syncHook ? [SYNC_HOOK_IGNORE_RULE] : []),
  ];
  // A file that the plan writes may be the sign of a further agent, which is then set up now and not by the next setup.
  const draft = planInstructions(project, agentsOf(project, hooks)).additions;
  const agents = agentsOf(project, [...hooks, ...draft]);
  const { additions } = planInstructions(project, agents);
  const servers = AGENTS.filter(({ program }) => agents.includes(program)).map(
    ({ servers }) => servers.find(({ path }) => project.has(path)) ?? servers[0],
  );
  return [...additions, ...servers, ...hooks];
}

/** The team's instruction files that a file of setup's hides from an agent. The additions bring them back. */
export function hiddenInstructions(project: ProjectView): { agent: string; path: string }[] {
  const { hidden } = planInstructions(project, agentsOf(project, []));
  return AGENTS.flatMap(({ program, name }) =>
    hidden.filter(({ agent }) => agent === program).map(({ path }) => ({ agent: name, path })),
  );
}

function agentsOf({ has, isInstalled }: ProjectView, additions: Addition[]) {
  const willHave = (sign: string) => has(sign) || additions.some(({ path }) => path.split("/")[0] === sign);
  return AGENTS.filter(({ program, signs }) => signs.some(willHave) || isInstalled(program)).map(
    ({ program }) => program,
  );
}
