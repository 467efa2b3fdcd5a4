import { AlmanacError } from "@codealmanac/core";
import { CommanderError } from "commander";
import type { Shell } from "./shell.js";
import { errorLines, warningLines } from "./terminal/failure.js";
import { outcomeLine } from "./terminal/run.js";

const EXIT_STATUS: Record<string, number> = { usage: 2, cancelled: 130 };

/** The one place where a failure becomes output and an exit status. */
export function reportFailure(shell: Shell, error: unknown): number {
  if (error instanceof CommanderError) {
    if (error.exitCode === 0) return 0;
    // Commander has already said it on stderr.
    const message =
      error.code === "commander.help" ? "name a command" : error.message.replace(/^error: /, "");
    shell.print({ error: { code: "usage", message } }, () => []);
    return 2;
  }
  const { code, message, hint, paths, run } =
    error instanceof AlmanacError ? error : unforeseen(shell, error);
  const failure = { code, message, hint: hint && shell.hint(hint), paths };
  shell.print(run ? { ...run, error: failure } : { error: failure }, () => []);
  shell.tell([
    ...warningLines(run?.warnings ?? []),
    ...errorLines(failure),
    ...(run ? [outcomeLine(run)] : []),
  ]);
  return EXIT_STATUS[code] ?? 1;
}

function unforeseen(shell: Shell, error: unknown): AlmanacError {
  if (!(error instanceof Error)) return new AlmanacError("unexpected", String(error));
  if (shell.host.env.CODEALMANAC_DEBUG) shell.tell([error.stack ?? ""]);
  return new AlmanacError("unexpected", error.message, {
    hint: "Set CODEALMANAC_DEBUG=1 to see where it arose.",
  });
}
