// Watches over one program from its start until no process of its tree is left.
//
// Several things can end a run: the program exits, the caller aborts, the output passes its limit, or the
// program stays after it has answered. The first of them becomes the status, and the same clean-up follows each.
// For example, an agent prints its answer and hangs. `onLine` calls `finish`, which closes its stdin; the grace
// period passes; the tree is ended; the pipes are drained; and the status is "finished".
import { Readable, type Writable } from "node:stream";
import { execa } from "execa";
import { endTree, type Tree } from "../tree/end.js";
import { listProcesses } from "../tree/list.js";
import type { Watchdog } from "../tree/watchdog.js";
import type { ProcessOptions, ProcessOutcome } from "./contract.js";
import { readOutput, readTail } from "./output.js";
import { createStopper, type Stopper } from "./stopper.js";

/** How long to wait for output once the tree is gone. Only a process that escaped can hold the pipes longer. */
const DRAIN_MS = 2000;

interface SuperviseOptions extends ProcessOptions {
  maxOutputBytes: number;
  tree: Tree;
  watchdog: Watchdog;
}

/** An outcome before it is put into words. */
export type ProcessEnding = Omit<ProcessOutcome, "message"> & { startError?: string };

type ChildProgram = ReturnType<typeof startProgram>;

/** Runs the program until it exits or there is cause to stop it, and then ends whatever is left of its tree. */
export async function supervise(
  program: string,
  args: readonly string[],
  options: SuperviseOptions,
): Promise<ProcessEnding> {
  const child = startProgram(program, args, options);
  if (child.pid === undefined) {
    return { status: "unstartable", stdout: "", stderr: "", startError: (await child).originalMessage };
  }
  options.watchdog.watch(child.pid);

  const stopper = createStopper(options.signal);
  child.once("exit", () => stopper.stop("exited"));
  const closeInput = feedInput(child.stdin, options.input ?? "", stopper);
  const takeOutput = collectOutput(child, options, stopper, function finish() {
    closeInput();
    stopper.stopAfter(options.tree.graceMs, "finished");
  });

  const cause = await stopper.firstCause;
  await endRemainingProcesses({ ...options.tree, pid: child.pid }, cause);
  const { exitCode, signal } = await drainPipes(child);
  const { overflowed, ...output } = takeOutput();
  closeInput();
  stopper.throwIfFailed();

  // The output that passes the limit may be read after the exit.
  const status = overflowed && cause !== "aborted" ? "output-limit" : cause;
  return { status, exitCode, signal, ...output };
}

function startProgram(program: string, args: readonly string[], { cwd, env, tree }: SuperviseOptions) {
  return execa(program, args, {
    cwd,
    env: { ...env, [tree.marker]: "1" },
    // The program gets a group of its own, so that the terminal's Ctrl-C reaches only us and the signals come in our order.
    detached: process.platform !== "win32",
    buffer: false,
    reject: false,
  });
}

/** Starts writing `input` to the program. Returns the function that stops, and closes its stdin. */
function feedInput(stdin: Writable, input: string | Readable, stopper: Stopper): () => void {
  const source = typeof input === "string" ? Readable.from([input]) : input;
  // A program may exit without reading its input. Its exit status says why; EPIPE does not.
  stdin.on("error", () => {});
  source.on("error", stopper.fail).pipe(stdin);
  return () => {
    source.unpipe(stdin);
    stdin.end();
  };
}

/** Starts reading stdout and stderr. Returns the function that gives what was kept, once the pipes have closed. */
function collectOutput(
  child: ChildProgram,
  { onLine, maxOutputBytes }: SuperviseOptions,
  stopper: Stopper,
  finish: () => void,
) {
  function deliver(line: string) {
    try {
      onLine?.(line, finish);
    } catch (error) {
      stopper.fail(error);
    }
  }
  let overflowed = false;
  const stderr = readTail(child.stderr);
  const stdout = readOutput(child.stdout, {
    limit: maxOutputBytes,
    onLine: onLine && deliver,
    onOverflow() {
      overflowed = true;
      stopper.stop("output-limit");
    },
  });
  return () => ({ stdout: stdout(), stderr: stderr(), overflowed });
}

async function endRemainingProcesses(tree: Tree, cause: ProcessOutcome["status"]): Promise<void> {
  // taskkill finds a tree through its root, whose pid may be another program's once it has exited.
  if (process.platform === "win32" && cause === "exited") return;
  await endTree(tree, listProcesses);
}

/** Waits for the rest of the output, and gives the program's exit status. */
async function drainPipes(child: ChildProgram) {
  const deadline = setTimeout(() => {
    for (const stream of child.stdio) stream?.destroy();
  }, DRAIN_MS);
  const { exitCode, signal } = await child;
  clearTimeout(deadline);
  return { exitCode, signal };
}
