import { AlmanacError, type SourceContext } from "@codealmanac/core";
import { execa } from "execa";

export const MAX_READ_MB = 100;

/** A hook inherits these, and they would turn Git to another repository or index, or reshape a patch. */
const INHERITED = [
  "GIT_DIR",
  "GIT_WORK_TREE",
  "GIT_COMMON_DIR",
  "GIT_INDEX_FILE",
  "GIT_OBJECT_DIRECTORY",
  "GIT_ALTERNATE_OBJECT_DIRECTORIES",
  "GIT_NAMESPACE",
  "GIT_PREFIX",
  "GIT_GRAFT_FILE",
  "GIT_SHALLOW_FILE",
  "GIT_EXTERNAL_DIFF",
  "GIT_DIFF_OPTS",
];

export const GIT_ENV = {
  ...Object.fromEntries(INHERITED.map((name) => [name, undefined])),
  GIT_OPTIONAL_LOCKS: "0",
  GIT_TERMINAL_PROMPT: "0",
};

/** Git's output. With `mayBeAbsent`, an exit status of 1 is Git's "no such thing", and gives "". */
export async function git(
  { tree, signal }: SourceContext,
  args: string[],
  { mayBeAbsent = false } = {},
): Promise<string> {
  const result = await execa("git", ["-c", "core.fsmonitor=false", "-c", "core.quotePath=false", ...args], {
    cwd: tree.top,
    env: GIT_ENV,
    input: "",
    cancelSignal: signal,
    timeout: 120_000,
    maxBuffer: MAX_READ_MB * 1024 * 1024,
    stripFinalNewline: false,
    reject: false,
  });
  signal?.throwIfAborted();
  if (!result.failed) return result.stdout;
  if (mayBeAbsent && result.exitCode === 1) return "";
  if (result.isMaxBuffer) throw tooMuch();
  throw new AlmanacError(
    "git-failed",
    `git ${args[0]} failed: ${result.stderr?.trim() || result.shortMessage}`,
    {
      hint: "Check that Git is installed, and that `git status` works here.",
      cause: result,
    },
  );
}

export const tooMuch = () =>
  new AlmanacError("input-too-large", `the changes are over ${MAX_READ_MB} MB`, {
    hint: "Name fewer commits, or stage the files that matter and ingest git:diff:staged.",
  });

/** The full id of the commit that `revision` names, if it names one. */
export async function findCommit(context: SourceContext, revision: string): Promise<string | undefined> {
  const verify = async (name: string) => {
    const args = ["rev-parse", "--verify", "--quiet", "--end-of-options", name];
    return /^[0-9a-f]{40,64}(?=\n$)/.exec(await git(context, args, { mayBeAbsent: true }))?.[0];
  };
  // In two steps, since a suffix would become part of the pattern in `:/text`.
  const object = await verify(revision);
  return object && verify(`${object}^{commit}`);
}
