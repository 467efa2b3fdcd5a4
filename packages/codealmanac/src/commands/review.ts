import { AlmanacError, type JudgedReview } from "@codealmanac/core";
import { Option } from "commander";
import type { CommandDefinition, Shell } from "../shell.js";
import { warningLines } from "../terminal/failure.js";
import { REVIEW_FORMATS } from "../terminal/review/formats.js";
import { remarksOf } from "../terminal/review/remarks.js";
import { outcomeLine } from "../terminal/run.js";
import { count } from "../terminal/text.js";
import { type RunFlags, withReadOnlyRunFlags, withRunOptions } from "./run-options.js";

interface ReviewFlags extends RunFlags {
  base?: string;
  format?: keyof typeof REVIEW_FORMATS;
  judge?: boolean;
}

export const reviewCommand: CommandDefinition = (program, shell) => {
  const command = program
    .command("review")
    .description("show what the wiki says about the changes of this branch; needs a model only with --judge")
    .option("--base <ref>", "compare with where HEAD left this ref (default: the default branch)")
    .addOption(new Option("--format <format>", "how to print it").choices(["text", "github", "markdown"]))
    .option("--judge", "also ask an agent whether the changes break something that the wiki states");
  withReadOnlyRunFlags(command).action(async ({ base, format = "text", judge, ...flags }: ReviewFlags) => {
    const stray = command.options.find((option) => option.attributeName() in flags);
    if (stray && !judge) {
      throw new AlmanacError("usage", `${stray.long} is for the agent, and none is called without --judge`, {
        hint: `Add --judge, or drop ${stray.long}.`,
      });
    }
    const { app, cwd } = shell;
    const judged = judge
      ? await withRunOptions(shell, flags, (options) => app.workflows.judge.run({ ...options, base }))
      : undefined;
    const review = judged ?? (await app.wiki.review({ cwd, base }));
    shell.print(review, () => REVIEW_FORMATS[format](remarksOf(review)));
    if (judged) tellOfJudging(shell, judged);
  });
};

function tellOfJudging(shell: Shell, { run, conflicts, dropped }: JudgedReview): void {
  if (!run) return;
  const rest = `, and dropped ${dropped} whose quote is not on the page or whose line is not in the diff`;
  shell.tell([
    ...warningLines(run.warnings),
    `Kept ${count(conflicts.length, "finding")} of the agent's${dropped > 0 ? rest : ""}.`,
    outcomeLine(run),
  ]);
}
