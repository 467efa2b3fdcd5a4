import type { Command } from "commander";
import type { CommandDefinition } from "../shell.js";
import { performRun, type RunFlags, withRunFlags } from "./run-options.js";

export const correctCommand: CommandDefinition = (program, shell) => {
  withRunFlags(program.command("correct"))
    .description("tell the agent what is true, and have it mend the pages that say otherwise")
    .argument("<page>", "a page's id, its path, or the last part of its id")
    .argument("[text...]", "what is true")
    .option("--retract", "remove the correction that holds these words; no agent is called")
    .action(
      async (page: string, words: string[], options: RunFlags & { retract?: boolean }, command: Command) => {
        const { retract, ...flags } = options;
        const text = words.join(" ");
        if (!retract)
          return performRun(shell, flags, (run) => shell.app.workflows.correct.run({ ...run, page, text }));
        if (Object.keys(flags).length > 0)
          command.error("error: --retract starts no run, so it takes no other option");
        const result = await shell.app.wiki.retract({ cwd: shell.cwd, page, text });
        shell.print(result, () => ["The correction is retracted. The page's text is as it was."]);
      },
    );
};
