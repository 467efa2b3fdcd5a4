import { Readable } from "node:stream";
import { execa } from "execa";
import { endTree, type Tree } from "../tree/end.js";
import { listProcesses } from "../tree/list.js";
import type { Watchdog } from "../tree/watchdog.js";
import type { ProcessOptions, ProcessOutcome } from "./contract.js";
import { readOutput, readTail } from "./output.js";

/** How long to wait for output once the tree is gone. Only a process that escaped can hold the pipes longer. */
const DRAIN_MS = 2000;

interface Job extends ProcessOptions {
  maxOutputBytes: number;
  tree: Tree;
  watchdog: Watchdog;
}

export type Ending = Omit<ProcessOutcome, "message"> & { startError?: string };

/** Runs the program until it exits or there is cause to stop it, and then ends whatever is left of its tree. */
export async function supervise(program: string, args: readonly string[], job: Job): Promise<Ending> {
  const { tree, signal, onLine, input = "" } = job;
  const windows = process.platform === "win32";
  const child = execa(program, args, {
    cwd: job.cwd,
    env: { ...job.env, [tree.marker]: "1" },
    // A group of its own, so that the terminal's Ctrl-C reaches only us and the signals come in our order.
    detached: !windows,
    buffer: false,
    reject: false,
  });
  if (child.pid === undefined) {
    return { status: "unstartable", stdout: "", stderr: "", startError: (await child).originalMessage };
  }
  job.watchdog.watch(child.pid);

  let stop: (status: Ending["status"]) => void = () => {};
  const stopped = new Promise<Ending["status"]>((resolve) => {
    stop = resolve;
  });
  const abort = () => stop("aborted");
  signal?.addEventListener("abort", abort);
  child.once("exit", () => stop("exited"));

  const faults: unknown[] = [];
  const fail = (error: unknown) => {
    faults.push(error);
    abort();
  };
  const source = typeof input === "string" ? Readable.from([input]) : input;
  // A program may exit without reading its input. Its exit status says why; EPIPE does not.
  source.on("error", fail).pipe(child.stdin.on("error", () => {}));

  let lingering: NodeJS.Timeout | undefined;
  const finish = () => {
    source.unpipe(child.stdin);
    child.stdin.end();
    lingering ??= setTimeout(() => stop("finished"), tree.graceMs).unref();
  };
  const deliver = (line: string) => {
    try {
      onLine?.(line, finish);
    } catch (error) {
      fail(error);
    }
  };
  let overflowed = false;
  const stderr = readTail(child.stderr);
  const stdout = readOutput(child.stdout, {
    limit: job.maxOutputBytes,
    onLine: onLine && deliver,
    onOverflow() {
      overflowed = true;
      stop("output-limit");
    },
  });

  const cause = await stopped;
  signal?.removeEventListener("abort", abort);
  // taskkill finds a tree through its root, whose pid may be another program's once it has exited.
  if (!(windows && cause === "exited")) await endTree({ ...tree, pid: child.pid }, listProcesses);
  const draining = setTimeout(() => {
    for (const stream of child.stdio) stream?.destroy();
  }, DRAIN_MS);
  const result = await child;
  const output = { stdout: stdout(), stderr: stderr() };
  clearTimeout(draining);
  clearTimeout(lingering);
  source.unpipe(child.stdin);

  if (faults.length > 0) throw faults[0];
  // The output that passes the limit may be read after the exit.
  const status = overflowed && cause !== "aborted" ? "output-limit" : cause;
  return { status, exitCode: result.exitCode, signal: result.signal, ...output };
}
