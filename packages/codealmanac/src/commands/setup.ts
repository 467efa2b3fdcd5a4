import { AlmanacError, type App } from "@codealmanac/core";
import type { CommandDefinition, Shell } from "../shell.js";
import { agrees } from "../terminal/question.js";
import { type Line, styled } from "../terminal/text.js";

type SetupOutput = Awaited<ReturnType<App["setup"]>>;
type SetupFlags = Omit<Parameters<App["setup"]>[0], "cwd"> & { yes?: boolean };

export const setupCommand: CommandDefinition = (program, shell) => {
  program
    .command("setup")
    .description("tell this project's coding agents about the wiki")
    .option("--context-hook", "give Claude Code what the wiki says about each file that it edits")
    .option("--sync-hook", "start sync when a Claude Code session ends, which spends money")
    .option("--remove", "take out everything that setup added")
    .option("--dry-run", "show what would change")
    .option("-y, --yes", "go ahead without being asked")
    .action(async ({ yes, ...flags }: SetupFlags) => {
      if (flags.remove && (flags.contextHook || flags.syncHook)) {
        throw new AlmanacError("usage", "--remove takes out everything, so it cannot name a hook", {
          hint: "Run `codealmanac setup --remove`, then setup again with the hooks that you want.",
        });
      }
      const request = { ...flags, cwd: shell.cwd };
      let result = await shell.app.setup({ ...request, dryRun: flags.dryRun || !yes });
      if (!result.applied && !flags.dryRun && result.changes.length > 0) {
        await confirm(shell, describe(result, flags));
        result = await shell.app.setup(request);
      }
      shell.print(result, () => describe(result, flags));
      shell.tell(
        result.kept.map((path) => `${path}: you changed our entry, so it stays. Remove it by hand.`),
      );
      if (flags.syncHook)
        shell.tell(["The hook sends nothing until you have agreed to a `codealmanac sync`."]);
    });
};

async function confirm(shell: Shell, plan: Line[]): Promise<void> {
  shell.tell(plan);
  if (!shell.host.stdin.isTTY || !shell.host.stderr.isTTY) {
    throw new AlmanacError("usage", "there is no terminal to ask on, so nothing was changed", {
      hint: "Add --yes to go ahead.",
    });
  }
  if (!(await agrees(shell, "Go ahead?"))) throw new AlmanacError("cancelled", "nothing was changed");
}

function describe({ root, applied, changes }: SetupOutput, { remove }: SetupFlags): Line[] {
  if (changes.length === 0) return [remove ? "Nothing to remove." : "Already set up."];
  const [done, planned] = remove ? ["Removed from", "To remove from"] : ["Added to", "To add to"];
  const width = Math.max(...changes.map(({ path }) => path.length));
  return [
    `${applied ? done : planned} ${root}:`,
    ...changes.map(({ path, action, what }) => [
      `  ${action.padEnd(6)}  ${path.padEnd(width)}  `,
      styled("dim", what),
    ]),
  ];
}
