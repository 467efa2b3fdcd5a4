import type { CommandDefinition } from "../shell.js";
import { performRun, type RunFlags, withRunFlags } from "./run-options.js";

type BuildFlags = RunFlags & { maxPages?: number; restart?: boolean; batchTokens?: number };

export const buildCommand: CommandDefinition = (program, shell) => {
  withRunFlags(program.command("build"))
    .description("have the agent write a first wiki from the code, docs and history")
    .option("--max-pages <count>", "the most pages to add (default: 15)", Number)
    .option("--restart", "drop an interrupted build, and plan again")
    .option(
      "--batch-tokens <count>",
      "the most tokens of commits to give one writer (default: 100000)",
      Number,
    )
    .action(({ maxPages, restart, batchTokens, ...flags }: BuildFlags) =>
      performRun(shell, flags, (options) =>
        shell.app.workflows.build.run({ ...options, maxPages, restart, batchTokens }),
      ),
    );
};
