import { existsSync } from "node:fs";
import { execa } from "execa";

const DEADLINE_MS = 10 * 60_000;

/** A hook inherits these, and they would turn Git to another repository or change what a path means. */
const REDIRECTING =
  /^GIT_(DIR|COMMON_DIR|(IMPLICIT_)?WORK_TREE|INDEX_FILE|OBJECT_DIRECTORY|ALTERNATE_OBJECT_DIRECTORIES|QUARANTINE_PATH|CONFIG|GRAFT_FILE|SHALLOW_FILE|NAMESPACE|REPLACE_REF_BASE|ATTR_SOURCE|(INTERNAL_SUPER_)?PREFIX|\w+_PATHSPECS)$/i;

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
}

/** Runs Git on the repository at `cwd`. The output has one character for each byte: see `rawPath`. */
export async function runGit(cwd: string, args: string[], options: GitOptions = {}): Promise<string> {
  const pieces: string[] = [];
  await streamGit(cwd, args, options, (piece) => pieces.push(piece));
  return pieces.join("");
}

/** Like `runGit`, but hands the output over as it comes, so that a long listing need not be held. */
export async function streamGit(
  cwd: string,
  args: string[],
  options: GitOptions,
  receive: (piece: string) => void,
): Promise<void> {
  const { input = "", env, allowExit, signal } = options;
  signal?.throwIfAborted();
  const inherited = Object.entries(process.env).filter(([name]) => !REDIRECTING.test(name));
  // A file system monitor is a command that whoever can write to .git/config chooses.
  const git = execa("git", ["-c", "core.fsmonitor=", ...args], {
    cwd,
    env: { ...Object.fromEntries(inherited), GIT_OPTIONAL_LOCKS: "0", LC_ALL: "C", ...env },
    extendEnv: false,
    input: Buffer.from(input, "latin1"),
    encoding: "buffer",
    buffer: { stdout: false },
    timeout: DEADLINE_MS,
    cancelSignal: signal,
    reject: false,
  });
  git.stdout?.on("data", (chunk: Buffer) => receive(chunk.toString("latin1")));
  const result = await git;
  signal?.throwIfAborted();
  if (!result.failed || (allowExit !== undefined && result.exitCode === allowExit)) return;
  const details = { cause: result };
  if (!existsSync(cwd)) throw new GitError("not-a-repository", `${cwd} does not exist`, details);
  if (result.code === "ENOENT") throw new GitError("git-missing", "git was not found on PATH", details);
  const said = new TextDecoder().decode(result.stderr).trim() || result.shortMessage || "";
  if (/dubious ownership|unsafe repository/.test(said)) {
    throw new GitError("git-untrusted", `Git does not trust ${cwd}, which another user owns`, details);
  }
  const code = /not a git repository/.test(said) ? "not-a-repository" : "git-failed";
  throw new GitError(code, `git ${args[0]} failed in ${cwd}: ${said}`, details);
}
