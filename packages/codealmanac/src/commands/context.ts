import { contextText } from "@codealmanac/core";
import type { CommandDefinition } from "../shell.js";
import { collect } from "./run-options.js";

export const contextCommand: CommandDefinition = (program, shell) => {
  program
    .command("context")
    .description("print what the wiki says about a subject, a file, or your uncommitted changes")
    .argument("[words...]", "the subject")
    .option("--file <path>", "a file or folder that you are about to change; repeat it for more", collect)
    .option("--budget <tokens>", "the most tokens to print (default: 1500)", Number)
    .action(async (words: string[], { file, budget }: { file?: string[]; budget?: number }) => {
      const found = await shell.app.wiki.context({
        cwd: shell.cwd,
        query: words.join(" "),
        files: file,
        budget,
      });
      shell.print(found, () => (found.sections.length > 0 ? [contextText(found)] : []));
      if (found.note) shell.tell([found.note]);
    });
};
