import type { Command } from "commander";
import type { CommandDefinition } from "../shell.js";
import { supervised } from "../supervise.js";
import { errorLines, warningLines } from "../terminal/failure.js";
import { diffLines, outcomeLine, runLines, runRow } from "../terminal/run.js";

import { collect } from "./run-options.js";

const DECISIONS = [
  ["discard", "drop a proposed, failed or cancelled run"],
  ["undo", "restore the pages that a run changed, byte for byte"],
  ["cancel", "stop a run that is going on"],
] as const;

export const runsCommand: CommandDefinition = (program, shell) => {
  const runs = program.command("runs").description("list runs; review, apply, undo or cancel one");
  const one = (name: string, description: string) =>
    runs
      .command(name)
      .description(description)
      .argument("[id]", "a run's id, or its first characters (default: the latest)");

  runs
    .command("list", { isDefault: true })
    .description("list the runs, newest first")
    .allowExcessArguments()
    .action(async (_options, { args: [stray] }: Command) => {
      if (stray) runs.error(`error: unknown command '${stray}'`);
      const all = await shell.app.runs.list({ cwd: shell.cwd });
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

  one("diff", "show what a run changed, or would change").action(async (id?: string) => {
    const run = await shell.app.runs.diff({ cwd: shell.cwd, id });
    shell.print(run, () => diffLines(run.diff));
    if (!run.diff) shell.tell([`Run ${run.id} changed nothing.`]);
  });

  one("apply", "check a proposed or held run again, and write its pages to the wiki")
    .option("--force", "apply the pages of a failed, cancelled or undone run")
    .option("--skip <path>", "leave this file out", collect)
    .option("--markers", "write conflicts into the pages, for you to resolve")
    .option("--commit", "commit what codealmanac wrote, and nothing else")
    .action(
      async (
        id: string | undefined,
        flags: { force?: boolean; markers?: boolean; skip?: string[]; commit?: boolean },
      ) => {
        const run = await supervised(shell, false, ({ signal }) =>
          shell.app.runs.apply({ cwd: shell.cwd, id, ...flags, signal }),
        );
        shell.tell(warningLines(run.warnings));
        shell.print(run, () => runLines({ ...run, summary: undefined }));
      },
    );

  for (const [verb, description] of DECISIONS) {
    one(verb, description).action(async (id?: string) => {
      const run = await shell.app.runs[verb]({ cwd: shell.cwd, id });
      if (verb === "undo") shell.tell(warningLines(run.warnings));
      shell.print(run, () => [outcomeLine(run)]);
    });
  }
};
