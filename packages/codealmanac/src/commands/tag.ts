import type { CommandDefinition } from "../shell.js";
import { printOrganised } from "../terminal/organised.js";

const VERBS = [
  ["tag", "add topics to a page"],
  ["untag", "remove topics from a page"],
] as const;

export const tagCommands: CommandDefinition = (program, shell) => {
  for (const [verb, description] of VERBS) {
    program
      .command(verb)
      .description(description)
      .argument("<page>", "a page's id, its path, or the last part of its id")
      .argument("<topic...>", "the topics")
      .action(async (page: string, topics: string[]) =>
        printOrganised(shell, await shell.app.wiki[verb]({ cwd: shell.cwd, page, topics })),
      );
  }
};
