// The one place that starts Git. It uses node:child_process directly, since loading a library for
// subprocesses takes about as long as starting Node, and commands that only read would pay for it.
import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import { existsSync } from "node:fs";
import { findProgram } from "./find-program.js";

const DEADLINE_MS = 10 * 60_000;
/** How long Git has to remove its lock files after SIGTERM, before it is killed. */
const GRACE_MS = 5000;
const STDERR_TAIL_BYTES = 64 * 1024;

/** A hook inherits these, and they would turn Git to another repository or change what a path means. */
const REDIRECTING =
  /^GIT_(DIR|COMMON_DIR|(IMPLICIT_)?WORK_TREE|INDEX_FILE|OBJECT_DIRECTORY|ALTERNATE_OBJECT_DIRECTORIES|QUARANTINE_PATH|CONFIG|GRAFT_FILE|SHALLOW_FILE|NAMESPACE|REPLACE_REF_BASE|ATTR_SOURCE|(INTERNAL_SUPER_)?PREFIX|\w+_PATHSPECS)$/i;

/** When Git ran and failed, `cause` is an error that holds its `exitCode` and the bytes of its `stderr`. */
export class GitError extends Error {
  override readonly name = "GitError";

  constructor(
    readonly code: "git-missing" | "git-untrusted" | "not-a-repository" | "git-failed",
    message: string,
    options?: ErrorOptions,
  ) {
    super(message, options);
  }
}

export interface GitOptions {
  /** One character for each byte, like the output. */
  input?: string;
  env?: Record<string, string | undefined>;
  /** An exit status besides 0 that is an answer and not a failure. */
  allowExit?: number;
  signal?: AbortSignal;
  /** How long Git may take. Ten minutes unless set. */
  deadlineMs?: number;
  /** How long Git has to clear up once it is told to stop. Five seconds unless set; a command that only reads needs none. */
  graceMs?: number;
  /** A complaint on stderr that ends Git and fails the call, though Git would have carried on. */
  failOn?: RegExp;
}

interface GitExit {
  /** Absent when Git did not start, or did not end by itself. */
  exitCode?: number;
  stderr: Buffer;
  /** What became of Git, for when it said nothing. */
  message: string;
}

/** The environment for Git, or for a program that starts Git, with `env` laid over it. */
export function gitEnvironment(env: GitOptions["env"] = {}): Record<string, string | undefined> {
  const inherited = Object.entries(process.env).filter(([name]) => !REDIRECTING.test(name));
  return { ...Object.fromEntries(inherited), GIT_OPTIONAL_LOCKS: "0", LC_ALL: "C", ...env };
}

/** Runs Git on the repository at `cwd`. The output has one character for each byte: see `rawPath`. */
export async function runGit(cwd: string, args: string[], options: GitOptions = {}): Promise<string> {
  const pieces: string[] = [];
  await streamGit(cwd, args, options, (chunk) => pieces.push(chunk.toString("latin1")));
  return pieces.join("");
}

/**
 * Like `runGit`, but hands the bytes over as they come, so that a long listing need not be held.
 * To stop early, throw from `receive`: Git is ended, and the call rejects with what was thrown.
 */
export async function streamGit(
  cwd: string,
  args: string[],
  options: GitOptions,
  receive: (chunk: Buffer) => void,
): Promise<void> {
  const { signal, allowExit = 0 } = options;
  signal?.throwIfAborted();
  const exit = await awaitExit(startGit(cwd, args, options), options, receive);
  signal?.throwIfAborted();
  if (exit.exitCode !== 0 && exit.exitCode !== allowExit) throw explainExit(cwd, args, exit);
}

function startGit(cwd: string, args: string[], options: GitOptions): ChildProcessWithoutNullStreams {
  const env = gitEnvironment(options.env);
  // Only a shell can start a git.cmd, so on Windows the search is for git.exe alone.
  const program = findProgram("git", { ...env, PATHEXT: ".EXE" });
  if (!program) throw new GitError("git-missing", "git was not found on PATH");
  try {
    // A file system monitor is a command that whoever can write to .git/config chooses.
    return spawn(program, ["-c", "core.fsmonitor=", ...args], { cwd, env, windowsHide: true });
  } catch (cause) {
    // Node throws some failures to start, such as an overlong argument, and emits the others.
    throw explainExit(cwd, args, { stderr: Buffer.alloc(0), message: String(cause) });
  }
}

/** Settles only once Git is gone, however it was stopped, so that it holds no lock afterwards. */
async function awaitExit(
  git: ChildProcessWithoutNullStreams,
  { input = "", signal, deadlineMs = DEADLINE_MS, graceMs = GRACE_MS, failOn }: GitOptions,
  receive: (chunk: Buffer) => void,
): Promise<GitExit> {
  let stderr = Buffer.alloc(0);
  if (git.pid === undefined) {
    return new Promise((resolve) => git.once("error", ({ message }) => resolve({ stderr, message })));
  }
  const stop = () => stopGit(git, graceMs);
  const thrown: unknown[] = [];
  let hasComplained = false;
  git.stdout.on("data", (chunk: Buffer) => {
    try {
      if (thrown.length === 0) receive(chunk);
    } catch (error) {
      thrown.push(error);
      stop();
    }
  });
  git.stderr.on("data", (chunk: Buffer) => {
    stderr = Buffer.concat([stderr, chunk]).subarray(-STDERR_TAIL_BYTES);
    hasComplained ||= failOn?.test(stderr.toString()) ?? false;
    if (hasComplained) stop();
  });
  // Git may exit without reading its input. Its exit status says why; EPIPE does not.
  git.stdin.on("error", () => {}).end(input, "latin1");

  let late = false;
  const deadline = setTimeout(() => {
    late = true;
    stop();
  }, deadlineMs);
  signal?.addEventListener("abort", stop);
  endWithThisProcess(git);
  await new Promise((resolve) => git.once("close", resolve));
  clearTimeout(deadline);
  signal?.removeEventListener("abort", stop);

  if (thrown.length > 0) throw thrown[0];
  if (hasComplained) return { stderr, message: stderr.toString().trim() };
  if (late) return { stderr, message: `it took over ${deadlineMs / 1000} seconds, and was stopped` };
  if (git.exitCode === null) return { stderr, message: `it was ended by ${git.signalCode}` };
  return { stderr, exitCode: git.exitCode, message: `it exited with status ${git.exitCode}` };
}

const running = new Set<ChildProcessWithoutNullStreams>();

function endRunning(): void {
  for (const git of running) git.kill();
}

/** Git would otherwise go on after a `process.exit`, with nobody to enforce its deadline. */
function endWithThisProcess(git: ChildProcessWithoutNullStreams): void {
  if (running.size === 0) process.on("exit", endRunning);
  running.add(git);
  git.once("close", () => {
    running.delete(git);
    if (running.size === 0) process.off("exit", endRunning);
  });
}

function stopGit(git: ChildProcessWithoutNullStreams, graceMs: number): void {
  git.kill();
  setTimeout(() => git.kill("SIGKILL"), graceMs).unref();
  // A hook that Git started may outlive it, and would hold the pipes open.
  for (const pipe of git.stdio) pipe?.destroy();
}

function explainExit(cwd: string, args: string[], exit: GitExit): GitError {
  const details = { cause: Object.assign(new Error(exit.message), exit) };
  if (!existsSync(cwd)) return new GitError("not-a-repository", `${cwd} does not exist`, details);
  const said = exit.stderr.toString().trim();
  if (/dubious ownership|unsafe repository/.test(said)) {
    return new GitError("git-untrusted", `Git does not trust ${cwd}, which another user owns`, details);
  }
  const code = /not a git repository/.test(said) ? "not-a-repository" : "git-failed";
  const command = args.find((arg, at) => arg !== "-c" && args[at - 1] !== "-c");
  const reason = (exit.exitCode !== undefined && said) || exit.message;
  return new GitError(code, `git ${command} failed in ${cwd}: ${reason}`, details);
}
