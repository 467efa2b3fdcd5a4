import { Option } from "commander";
import type { CommandDefinition } from "../shell.js";
import { warningLines } from "../terminal/failure.js";
import { count, oneLine } from "../terminal/text.js";

export const exportCommand: CommandDefinition = (program, shell) => {
  program
    .command("export")
    .description(
      "write the wiki, and the files that it cites, as a static site, or its pages as an OKF bundle",
    )
    .argument("<dir>", "a new or empty folder, or an earlier export")
    .addOption(new Option("--format <format>", "what to write (default: html)").choices(["html", "okf"]))
    .action(async (dir: string, { format }: { format?: "html" | "okf" }) => {
      const { exportBundle, exportSite } = await import("@codealmanac/viewer");
      const result = await (format === "okf" ? exportBundle : exportSite)(shell.app, { cwd: shell.cwd, dir });
      shell.tell(warningLines(result.warnings));
      const files = format === "okf" ? "" : ` and ${count(result.files, "cited file")}`;
      shell.print(result, () => [`Wrote ${count(result.pages, "page")}${files} to ${oneLine(result.dir)}`]);
    });
};
