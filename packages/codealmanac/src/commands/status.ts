import type { Behind } from "@codealmanac/core";
import type { CommandDefinition } from "../shell.js";
import { cost, runRow } from "../terminal/run.js";
import { count, type Line, styled } from "../terminal/text.js";

const section = (title: string, rows: Line[]): Line[] =>
  rows.length > 0 ? [[styled("bold", title)], ...rows.map((row) => ["  ", row].flat()), ""] : [];

function behindLines({ commits = 0, notes }: Behind = { notes: 0 }): Line[] {
  return [
    ...(commits > 0 ? [`${count(commits, "commit")} that the wiki has not seen`] : []),
    ...(notes > 0 ? [`${count(notes, "note")} not yet folded in`] : []),
  ];
}

export const statusCommand: CommandDefinition = (program, shell) => {
  program
    .command("status")
    .description(
      "show how far the wiki is behind, waiting proposals, failed runs, uncommitted pages and spending",
    )
    .action(async () => {
      const status = await shell.app.status({ cwd: shell.cwd });
      const { todayUsd, last30DaysUsd, totalUsd } = status.spending;
      const waiting = [
        ...section("Behind the code (update)", behindLines(status.behind)),
        ...section("Running", status.running.map(runRow)),
        ...section("Proposed (runs diff, apply or discard)", status.proposals.map(runRow)),
        ...section("Failed (runs show or discard)", status.failed.map(runRow)),
        ...section(
          "Uncommitted",
          status.uncommitted.map(({ path, ours }) => `${path}${ours ? "" : "  (your edits)"}`),
        ),
      ];
      shell.print(status, () => [
        ...(waiting.length > 0 ? waiting : ["Nothing waits for you."]),
        `Spent: ${cost(todayUsd)} today, ${cost(last30DaysUsd)} in 30 days, ${cost(totalUsd)} in all`,
      ]);
    });
};
