import type { DoubtLevel, StalePage } from "@codealmanac/core";
import { Option } from "commander";
import type { CommandDefinition } from "../shell.js";
import { type Line, oneLine, styled } from "../terminal/text.js";

export const staleCommand: CommandDefinition = (program, shell) => {
  program
    .command("stale")
    .description("find the pages that the code has left behind; needs no model")
    .option("--base <ref>", "consider only what this branch has changed since it left this ref")
    .option("--leads", "also report weaker signs")
    .option("--check", "exit with 1 if a page is broken")
    .addOption(new Option("--format <format>", "how to print it").choices(["text", "github"]))
    .action(
      async ({
        base,
        check,
        format,
        leads,
      }: {
        leads?: boolean;
        base?: string;
        check?: boolean;
        format?: string;
      }) => {
        const pages = await shell.app.wiki.stale({ cwd: shell.cwd, base, check, leads });
        shell.print(pages, () => pages.flatMap(format === "github" ? annotations : pageLines));
        if (pages.length === 0) shell.tell(["No stale page was found."]);
        if (check && pages.some(({ level }) => level === "broken")) shell.host.exitCode = 1;
      },
    );
};

const pageLines = ({ id, level, reasons }: StalePage<DoubtLevel>): Line[] => [
  [styled(level === "broken" ? "red" : "yellow", level.padEnd(9)), styled("bold", oneLine(id))],
  ...reasons.map(({ line, message }) => `  line ${line}: ${oneLine(message)}`),
];

const encoded = (text: string, special: RegExp) => text.replace(special, encodeURIComponent);

/** Workflow commands of GitHub Actions, whose paths start at the top of the repository. */
const annotations = ({ repositoryPath, reasons }: StalePage<DoubtLevel>): Line[] =>
  reasons.map(({ kind, line, message }) => {
    const level = kind === "code-changed" ? "warning" : "error";
    const place = `file=${encoded(repositoryPath, /[%\r\n:,]/g)},line=${line},title=${kind}`;
    return `::${level} ${place}::${encoded(message, /[%\r\n]/g)}`;
  });
