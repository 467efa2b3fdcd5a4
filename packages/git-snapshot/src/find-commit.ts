import { type GitOptions, runGit } from "./git.js";

/** The full id of the commit that `revision` names, if it names one. The revision is never taken for an option. */
export async function findCommit(
  cwd: string,
  revision: string,
  options: Pick<GitOptions, "env" | "signal" | "deadlineMs"> = {},
): Promise<string | undefined> {
  // No branch or tag starts with a dash, and rev-parse has `--end-of-options` only since Git 2.30.
  if (revision.startsWith("-")) return undefined;
  const verify = async (name: string) => {
    const args = ["rev-parse", "--verify", "--quiet", name];
    return /^[0-9a-f]{40,64}(?=\n$)/.exec(await runGit(cwd, args, { ...options, allowExit: 1 }))?.[0];
  };
  // A suffix would become part of the pattern in `:/text`, so it is added in a second step.
  const object = await verify(revision);
  return object && verify(`${object}^{commit}`);
}
