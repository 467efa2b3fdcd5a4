import type { CommandDefinition, Shell } from "../shell.js";
import { clearProgress } from "../terminal/progress.js";
import { typedOrPiped } from "../terminal/stdin.js";
import { count } from "../terminal/text.js";
import { performRun, type RunFlags, withRunFlags } from "./run-options.js";

const ADDRESSES = `
Addresses:
  git:diff  git:diff:staged  git:range:A..B  git:commit:REV
  github:pr:N  github:pr:N:talk  github:issue:N  https://...
  transcript:PATH  transcript:latest`;

export const ingestCommand: CommandDefinition = (program, shell) => {
  withRunFlags(program.command("ingest"))
    .description("have the agent work notes and other sources into the wiki")
    .argument("<input...>", "files, folders, globs, addresses, or - for stdin")
    .addHelpText("after", ADDRESSES)
    .option("--force", "ingest a source again, even if it has not changed")
    .option(
      "--batch-tokens <count>",
      "the most tokens to give the agent in one call (default: 100000)",
      Number,
    )
    .action(
      async (
        inputs: string[],
        { force, batchTokens, ...flags }: RunFlags & { force?: boolean; batchTokens?: number },
      ) => {
        const stdin = inputs.includes("-") ? await typedOrPiped(shell) : undefined;
        // A pipe that gets progress has this among its lines.
        const onBatches = flags.progress && !shell.host.stderr.isTTY ? undefined : tellSeries(shell);
        await performRun(shell, flags, (options) =>
          shell.app.workflows.ingest.run({ ...options, inputs, stdin, force, batchTokens, onBatches }),
        );
      },
    );
};

/** The progress line is drawn over at once, so this gets a line of its own. */
const tellSeries =
  (shell: Shell) =>
  ({ calls, tokens }: { calls: number; tokens: number }) => {
    clearProgress(shell.host.stderr);
    shell.tell([
      `This takes ${count(calls, "call")} of the agent, for about ${tokens.toLocaleString("en")} tokens.`,
    ]);
  };
