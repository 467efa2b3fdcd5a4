import { AlmanacError, type SourceContext } from "@codealmanac/core";
import { GitError, streamGit } from "@codealmanac/git-snapshot";

export const MAX_READ_MB = 100;

const DEADLINE_MS = 120_000;

/** The first two would reshape a patch, and nobody is there to answer a prompt. */
const ENV = { GIT_EXTERNAL_DIFF: undefined, GIT_DIFF_OPTS: undefined, GIT_TERMINAL_PROMPT: "0" };

/** Git's output. With `mayBeAbsent`, an exit status of 1 is Git's "no such thing", and no failure. */
export async function git(
  { tree, signal }: SourceContext,
  args: string[],
  { mayBeAbsent = false } = {},
): Promise<string> {
  const options = { env: ENV, signal, deadlineMs: DEADLINE_MS, allowExit: mayBeAbsent ? 1 : undefined };
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    await streamGit(tree.top, ["-c", "core.quotePath=false", ...args], options, (chunk) => {
      size += chunk.length;
      if (size > MAX_READ_MB * 1024 * 1024) throw tooMuch();
      chunks.push(chunk);
    });
  } catch (cause) {
    if (!(cause instanceof GitError)) throw cause;
    throw new AlmanacError("git-failed", cause.message, {
      hint: "Check that Git is installed, and that `git status` works here.",
      cause,
    });
  }
  return Buffer.concat(chunks).toString();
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
