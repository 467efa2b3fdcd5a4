import type { CommandDefinition } from "../shell.js";
import { printOrganised } from "../terminal/organised.js";

export const archiveCommand: CommandDefinition = (program, shell) => {
  program
    .command("archive")
    .description("keep a page, but leave it out of searches")
    .argument("<page>", "a page's id, its path, or the last part of its id")
    .option("--superseded-by <page>", "the page that takes its place")
    .option("--undo", "bring the page back")
    .action(async (page: string, options: { supersededBy?: string; undo?: boolean }) =>
      printOrganised(shell, await shell.app.wiki.archive({ cwd: shell.cwd, page, ...options })),
    );
};
