import type { CommandDefinition } from "../shell.js";
import { type Line, styled } from "../terminal/text.js";
import { performRun, type RunFlags, withAgentFlags } from "./run-options.js";

export const harnessCommand: CommandDefinition = (program, shell) => {
  const harness = program.command("harness").description("list the harnesses, or try one");
  harness
    .command("list", { isDefault: true })
    .description("show whether each harness is ready; calls no model")
    .action(async () => {
      const all = await shell.app.harnesses.check({ cwd: shell.cwd });
      shell.print(all, () =>
        all.flatMap(({ name, ready, message, hint }): Line[] => [
          [
            styled("bold", `${name} `.padEnd(10)),
            ready ? styled("green", "ready      ") : styled("yellow", "not ready  "),
            message,
          ],
          ...(hint ? [`${" ".repeat(21)}${hint}`] : []),
        ]),
      );
    });

  withAgentFlags(harness.command("test"))
    .description("have a harness ingest a note in a scratch repository; this may spend money")
    .argument("<name>", "a built-in name, a package name or a path")
    .action(async (name: string, flags: RunFlags) => {
      shell.tell([
        `This runs ${name} for real, in a scratch repository. It may spend money on your account.`,
      ]);
      await performRun(shell, flags, (options) => shell.app.harnesses.test({ ...options, harness: name }));
      shell.tell([`${name} works: it wrote a page, and search found it.`]);
    });
};
