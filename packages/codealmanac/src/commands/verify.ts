import type { CommandDefinition } from "../shell.js";
import { printOrganised } from "../terminal/organised.js";

export const verifyCommand: CommandDefinition = (program, shell) => {
  program
    .command("verify")
    .description("record that you have checked pages against the code")
    .argument("<page...>", "a page's id, its path, or the last part of its id")
    .action(async (pages: string[]) =>
      printOrganised(shell, await shell.app.wiki.verify({ cwd: shell.cwd, pages })),
    );
};
