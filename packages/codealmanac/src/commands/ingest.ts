import type { CommandDefinition } from "../shell.js";
import { typedOrPiped } from "../terminal/stdin.js";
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
    .action(async (inputs: string[], { force, ...flags }: RunFlags & { force?: boolean }) => {
      const stdin = inputs.includes("-") ? await typedOrPiped(shell) : undefined;
      await performRun(shell, flags, (options) =>
        shell.app.workflows.ingest.run({ ...options, inputs, stdin, force }),
      );
    });
};
