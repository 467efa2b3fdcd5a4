import type { CommandDefinition } from "../shell.js";
import { noteLabel } from "../terminal/levels.js";
import { oneLine, styled } from "../terminal/text.js";

export const listCommand: CommandDefinition = (program, shell) => {
  program
    .command("list")
    .description("list every page")
    .action(async () => {
      const pages = await shell.app.wiki.list({ cwd: shell.cwd });
      shell.print(pages, () =>
        pages.map(({ id, title, unchecked }) => [
          styled("bold", oneLine(id)),
          `  ${title}`,
          ...noteLabel(unchecked),
        ]),
      );
      if (pages.length === 0)
        shell.tell(["The wiki has no pages yet. Add one with: codealmanac ingest NOTE.md"]);
    });
};
