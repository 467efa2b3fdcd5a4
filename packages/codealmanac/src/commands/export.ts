import type { CommandDefinition } from "../shell.js";
import { warningLines } from "../terminal/failure.js";
import { count, oneLine } from "../terminal/text.js";

export const exportCommand: CommandDefinition = (program, shell) => {
  program
    .command("export")
    .description("write the wiki, and the files that it cites, as a static site")
    .argument("<dir>", "a new or empty folder, or an earlier export")
    .action(async (dir: string) => {
      const { exportSite } = await import("@codealmanac/viewer");
      const result = await exportSite(shell.app, { cwd: shell.cwd, dir });
      shell.tell(warningLines(result.warnings));
      shell.print(result, () => [
        `Wrote ${count(result.pages, "page")} and ${count(result.files, "cited file")} to ${oneLine(result.dir)}`,
      ]);
    });
};
