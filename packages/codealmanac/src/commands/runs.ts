import type { Command } from "commander";
import type { CommandDefinition } from "../shell.js";
import { errorLines, warningLines } from "../terminal/failure.js";
import { runLines, runRow } from "../terminal/run.js";

export const runsCommand: CommandDefinition = (program, shell) => {
  const runs = program.command("runs").description("list past runs, or look at one");
  const one = (name: string, description: string) =>
    runs
      .command(name)
      .description(description)
      .argument("[id]", "a run's id, or its start (default: the latest)");

  runs
    .command("list", { isDefault: true })
    .description("list the runs, newest first")
    .allowExcessArguments()
    .action(async (_options, { args: [stray] }: Command) => {
      if (stray) runs.error(`error: unknown command '${stray}'`);
      const all = await shell.app.runs.list({
        cwd: shell.cwd,
        onWarning: (w) => shell.tell(warningLines([w])),
      });
      shell.print(all, () => all.map(runRow));
      if (all.length === 0) shell.tell(["No runs yet. Start one with: codealmanac ingest NOTE.md"]);
    });

  one("show", "show how a run ended").action(async (id?: string) => {
    const run = await shell.app.runs.show({ cwd: shell.cwd, id });
    shell.print(run, () => [
      runRow(run),
      "",
      ...runLines(run),
      ...warningLines(run.warnings),
      ...(run.error ? errorLines(run.error) : []),
    ]);
  });

  one("logs", "show what happened during a run").action(async (id?: string) => {
    const run = await shell.app.runs.logs({ cwd: shell.cwd, id });
    shell.print(run, () => [run.log.trimEnd()]);
  });
};
