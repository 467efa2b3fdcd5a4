import type { CommandDefinition } from "../shell.js";
import { printOrganised } from "../terminal/organised.js";

export const mvCommand: CommandDefinition = (program, shell) => {
  program
    .command("mv")
    .description("move or rename a page, and rewrite the links to it")
    .argument("<page>", "a page's id, its path, or the last part of its id")
    .argument("<new>", "its new id or path, or a folder with a slash at the end")
    .action(async (page: string, to: string) =>
      printOrganised(shell, await shell.app.wiki.move({ cwd: shell.cwd, page, to })),
    );
};
