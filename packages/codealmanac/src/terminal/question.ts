import type { Shell } from "../shell.js";

/** Anything but a yes, the end of input included, is a no. */
export async function agrees({ host }: Shell, question: string, signal?: AbortSignal): Promise<boolean> {
  const { createInterface } = await import("node:readline");
  const terminal = createInterface({ input: host.stdin, output: host.stderr, signal });
  return new Promise<boolean>((resolve) => {
    terminal.on("close", () => resolve(false));
    terminal.question(`${question} [y/N] `, (answer) => resolve(/^y(es)?$/i.test(answer.trim())));
  }).finally(() => terminal.close());
}
