import type { WikiScope } from "@codealmanac/core";
import type { CommandDefinition } from "../shell.js";
import { noteLabel, statusLabel } from "../terminal/levels.js";
import { oneLine, styled } from "../terminal/text.js";
import { addReadScopeFlags } from "./wiki-scope.js";

export const listCommand: CommandDefinition = (program, shell) => {
  const command = program
    .command("list")
    .description("list every page")
    .action(async (scope: WikiScope) => {
      const pages = await shell.app.wiki.list({ cwd: shell.cwd, ...scope });
      shell.print(pages, () =>
        pages.map(({ id, ref, title, unchecked, retired }) => [
          styled("bold", oneLine(ref ?? id)),
          `  ${title}`,
          ...noteLabel(unchecked),
          ...statusLabel({ id, ref, retired }),
        ]),
      );
      if (pages.length === 0)
        shell.tell(["The wiki has no pages yet. Add one with: codealmanac ingest NOTE.md"]);
    });
  addReadScopeFlags(command);
};
