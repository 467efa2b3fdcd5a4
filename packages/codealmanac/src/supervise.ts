import { AlmanacError, type RunOptions } from "@codealmanac/core";
import { reportFailure } from "./exit.js";
import type { Shell } from "./shell.js";
import { startProgress } from "./terminal/progress.js";

const INTERRUPTS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

/**
 * Runs work that calls a harness. A harness shares our process, so this keeps what it prints out of
 * stdout, and turns its stray exception or exit into a failure.
 */
export async function supervised<T>(
  shell: Shell,
  showProgress: boolean,
  work: (controls: Pick<RunOptions, "signal" | "onProgress">) => Promise<T>,
): Promise<T> {
  const { host } = shell;
  const progress = showProgress ? startProgress(host.stderr) : undefined;
  const controller = new AbortController();
  const { write } = host.stdout;
  const failed = (what: string) =>
    new AlmanacError("harness-failed", `the harness ${what}, so the run did not finish`);
  const onInterrupt = () => {
    progress?.update("Stopping");
    controller.abort();
  };
  const onCrash = (error: unknown) => controller.abort(failed(`threw outside its call (${String(error)})`));
  const onExit = () => {
    restore();
    host.exitCode = reportFailure(shell, failed("ended the process"));
  };
  function restore() {
    progress?.stop();
    host.stdout.write = write;
    for (const name of INTERRUPTS) host.off(name, onInterrupt);
    host.off("uncaughtException", onCrash).off("exit", onExit);
  }

  host.stdout.write = host.stderr.write.bind(host.stderr);
  for (const name of INTERRUPTS) host.on(name, onInterrupt);
  host.on("uncaughtException", onCrash).on("exit", onExit);
  try {
    return await work({ signal: controller.signal, onProgress: progress?.update });
  } finally {
    restore();
    // A harness that ignored its cancel, or left a timer behind, must not keep the command alive.
    const leave = () => host.stdout.write("", () => host.stderr.write("", () => host.exit()));
    setTimeout(leave, 1000).unref();
  }
}
