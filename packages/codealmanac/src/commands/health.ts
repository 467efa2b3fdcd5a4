import { join, relative } from "node:path";
import type { WikiScope } from "@codealmanac/core";
import type { CommandDefinition } from "../shell.js";
import { count, type Line, oneLine, styled } from "../terminal/text.js";
import { addScopeFlags, withLeftOutNotice } from "./wiki-scope.js";

export const healthCommand: CommandDefinition = (program, shell) => {
  const command = program
    .command("health")
    .alias("validate")
    .description("find broken links, dead references and bad frontmatter")
    .option("--strict", "fail on warnings too")
    .action(({ strict, ...scope }: WikiScope & { strict?: boolean }) =>
      withLeftOutNotice(shell, scope, async () => {
        const report = await shell.app.wiki.health({ cwd: shell.cwd, ...scope });
        const { pages, findings } = report;
        const errors = findings.filter(({ severity }) => severity === "error").length;
        shell.print(report, () => [
          ...findings.map(
            ({ wiki, path, line, severity, code, message }): Line => [
              oneLine(`${wiki ? relative(shell.cwd, join(wiki, path)) : path}:${line}:`),
              styled(severity === "error" ? "red" : "yellow", ` ${severity} `),
              oneLine(`${code}: ${message}`),
            ],
          ),
          `${count(pages, "page")}, ${count(errors, "error")}, ${count(findings.length - errors, "warning")}`,
        ]);
        if (strict ? findings.length > 0 : errors > 0) shell.host.exitCode = 1;
      }),
    );
  addScopeFlags(command);
};
