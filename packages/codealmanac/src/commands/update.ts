import type { UpdateBatch, UpdateRequest, UpdateResult } from "@codealmanac/core";
import type { CommandDefinition } from "../shell.js";
import { runLines } from "../terminal/run.js";
import { count, type Line, oneLine, styled } from "../terminal/text.js";
import { concludeSeries, type RunFlags, seriesOptions, withRunOptions } from "./run-options.js";

type UpdateFlags = RunFlags & Pick<UpdateRequest, "since" | "plan" | "maxRuns" | "batchTokens">;

const MOST_NAMED = 5;

export const updateCommand: CommandDefinition = (program, shell) => {
  const command = program
    .command("update")
    .description("fold new commits and notes into the wiki, and mend the passages that they left in doubt")
    .option("--plan", "show the batches and their tokens; nothing is spent")
    .option("--since <revision>", "fold in the commits after this one (default: after the wiki's position)")
    .option("--max-runs <count>", "the most runs to start (default: 5)", Number)
    .option(
      "--batch-tokens <count>",
      "the most tokens to give the agent in one call (default: 100000)",
      Number,
    );
  for (const option of seriesOptions("update")) command.addOption(option);
  command.action(async (flags: UpdateFlags) => {
    const result = await withRunOptions(shell, flags, (options) => shell.app.workflows.update.run(options));
    shell.print(result, () => (flags.plan ? planLines(result) : resultLines(result)));
    concludeSeries(shell, result);
  });
};

const tokens = (amount: number) => `about ${amount.toLocaleString("en")} tokens`;
const firstFew = (names: string[]) =>
  oneLine(names.slice(0, MOST_NAMED).join(", ")) +
  (names.length > MOST_NAMED ? `, and ${names.length - MOST_NAMED} more` : "");

function planLines({ batches, skipped, pending }: UpdateResult): Line[] {
  const subjects = new Map(pending.map(({ commit, subject }) => [commit, subject]));
  const total = batches.reduce((sum, batch) => sum + batch.tokens, 0);
  return [
    ...batches.flatMap((batch, at) => batchLines(batch, at, subjects)),
    ...skippedLines(skipped),
    batches.length > 0
      ? `${count(batches.length, "run")} would read ${tokens(total)}. Nothing was spent.`
      : "There is nothing to fold in.",
  ];
}

function batchLines(batch: UpdateBatch, at: number, subjects: Map<string, string>): Line[] {
  const { commits, notes, pages, dropped } = batch;
  const remark = (label: string, names: string[]): Line[] =>
    names.length > 0 ? [[styled("dim", `  ${label}: ${firstFew(names)}`)]] : [];
  return [
    [styled("bold", `Batch ${at + 1}`), `: ${tokens(batch.tokens)}`],
    ...notes.map((path) => `  note     ${oneLine(path)}`),
    ...commits.map((commit) => `  ${commit.slice(0, 7)}  ${oneLine(subjects.get(commit) ?? "")}`),
    ...remark("Likely pages", pages),
    ...remark(
      "Left out",
      dropped.map(({ path, why }) => `${path} (${why})`),
    ),
    "",
  ];
}

function skippedLines(skipped: UpdateResult["skipped"]): Line[] {
  return [...new Set(skipped.map(({ why }) => why))].map((why) => {
    const commits = skipped.filter((each) => each.why === why).map(({ commit }) => commit.slice(0, 7));
    return `Dropped ${count(commits.length, "commit")} (${why}): ${firstFew(commits)}`;
  });
}

function resultLines({ runs, skipped, pending, warnings }: UpdateResult): Line[] {
  const hasPosition = !warnings.some(({ code }) => code === "no-position");
  return [
    ...runs.flatMap((run) => [...runLines(run), ""]),
    ...skippedLines(skipped),
    ...(pending.length > 0 ? [`${count(pending.length, "commit")} still pending.`] : []),
    ...(pending.length === 0 && hasPosition ? ["No commit is pending."] : []),
  ];
}
