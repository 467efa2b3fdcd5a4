import type { CommandDefinition } from "../shell.js";
import { type Line, styled } from "../terminal/text.js";

const MARKS = { ok: "green", warning: "yellow", error: "red" } as const;

export const doctorCommand: CommandDefinition = (program, shell) => {
  program
    .command("doctor")
    .description("say whether a run can start here, and how it would be billed")
    .option("--harness <name>", "the harness to check")
    .action(async (options: { harness?: string }) => {
      const report = await shell.app.doctor({ cwd: shell.cwd, ...options });
      shell.print(report, () =>
        report.checks.flatMap(({ name, status, message, hint }): Line[] => [
          [styled(MARKS[status], status.padEnd(9)), styled("bold", name.padEnd(10)), message],
          ...(hint ? [`${" ".repeat(19)}${hint}`] : []),
        ]),
      );
      if (!report.ok) shell.host.exitCode = 1;
    });
};
