import type { CommandDefinition } from "../shell.js";
import { count, type Line, oneLine, styled } from "../terminal/text.js";

export const healthCommand: CommandDefinition = (program, shell) => {
  program
    .command("health")
    .alias("validate")
    .description("find broken links, dead references and bad frontmatter")
    .option("--strict", "fail on warnings too")
    .action(async ({ strict }: { strict?: boolean }) => {
      const report = await shell.app.wiki.health({ cwd: shell.cwd });
      const { pages, findings } = report;
      const errors = findings.filter(({ severity }) => severity === "error").length;
      shell.print(report, () => [
        ...findings.map(
          ({ path, line, severity, code, message }): Line => [
            oneLine(`${path}:${line}:`),
            styled(severity === "error" ? "red" : "yellow", ` ${severity} `),
            oneLine(`${code}: ${message}`),
          ],
        ),
        `${count(pages, "page")}, ${count(errors, "error")}, ${count(findings.length - errors, "warning")}`,
      ]);
      if (strict ? findings.length > 0 : errors > 0) shell.host.exitCode = 1;
    });
};
