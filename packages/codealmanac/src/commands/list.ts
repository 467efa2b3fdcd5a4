import type { CommandDefinition } from "../shell.js";
import { oneLine, styled } from "../terminal/text.js";

export const listCommand: CommandDefinition = (program, shell) => {
  program
    .command("list")
    .description("list every page")
    .action(async () => {
      const pages = await shell.app.wiki.list({ cwd: shell.cwd });
      shell.print(pages, () => pages.map(({ id, title }) => [styled("bold", oneLine(id)), `  ${title}`]));
      if (pages.length === 0)
        shell.tell(["The wiki has no pages yet. Add one with: codealmanac ingest NOTE.md"]);
    });
};
