import { AlmanacError, type SourceContext } from "@codealmanac/core";
import { findCommit, GitError, streamGit } from "@codealmanac/git-snapshot";

export const MAX_READ_MB = 100;

const DEADLINE_MS = 120_000;

/** The first two would reshape a patch, and nobody is there to answer a prompt. */
const ENV = { GIT_EXTERNAL_DIFF: undefined, GIT_DIFF_OPTS: undefined, GIT_TERMINAL_PROMPT: "0" };

/** Git's output. */
export async function git({ tree, signal }: SourceContext, args: string[]): Promise<string> {
  const options = { env: ENV, signal, deadlineMs: DEADLINE_MS };
  const chunks: Buffer[] = [];
  let size = 0;
  await streamGit(tree.top, ["-c", "core.quotePath=false", ...args], options, (chunk) => {
    size += chunk.length;
    if (size > MAX_READ_MB * 1024 * 1024) throw tooMuch();
    chunks.push(chunk);
  }).catch(explain);
  return Buffer.concat(chunks).toString();
}

function explain(cause: unknown): never {
  if (!(cause instanceof GitError)) throw cause;
  throw new AlmanacError("git-failed", cause.message, {
    hint: "Check that Git is installed, and that `git status` works here.",
    cause,
  });
}

export const tooMuch = () =>
  new AlmanacError("input-too-large", `the changes are over ${MAX_READ_MB} MB`, {
    hint: "Name fewer commits, or stage the files that matter and ingest git:diff:staged.",
  });

/** The full id of the commit that `revision` names, if it names one. */
export const commitNamed = ({ tree, signal }: SourceContext, revision: string) =>
  findCommit(tree.top, revision, { env: ENV, signal, deadlineMs: DEADLINE_MS }).catch(explain);
