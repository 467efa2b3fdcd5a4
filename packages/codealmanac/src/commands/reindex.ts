import type { CommandDefinition } from "../shell.js";
import { count } from "../terminal/text.js";

export const reindexCommand: CommandDefinition = (program, shell) => {
  program
    .command("reindex")
    .description("build the search index anew (every read keeps it up to date already)")
    .action(async () => {
      const result = await shell.app.wiki.reindex({ cwd: shell.cwd });
      shell.print(result, () => [`Indexed ${count(result.pages, "page")}`]);
    });
};
