import { posix } from "node:path";
import { AlmanacError, type App } from "@codealmanac/core";
import { GitError, type GitOptions, rawPath, runGit } from "@codealmanac/git-snapshot";
import type { CiHost } from "./host.js";

/** The runner's clone. */
export interface JobClone {
  /** The wiki's folder, from the top of the repository. */
  wiki: string;
  /** Runs Git at the top of the repository. Input and output have one character for each byte. */
  raw(args: string[], options?: GitOptions): Promise<string>;
  /** Runs Git there, and gives its output as text, without the last line break. */
  git(...args: string[]): Promise<string>;
}

// Triage drops a commit whose author's name ends like this.
const AUTHOR = ["-c", "user.name=codealmanac[bot]", "-c", "user.email=codealmanac@noreply.invalid"];
/** The project's hooks and signing keys are for its people. */
const UNATTENDED = ["-c", "core.hooksPath=/dev/null", "-c", "commit.gpgSign=false"];

export async function openClone(app: App, cwd: string): Promise<JobClone> {
  const { root, wikiDir } = await app.wiki.atlas({ cwd });
  const asText = (output: string) => rawPath.toText(output).replace(/\n$/, "");
  const top = asText(await runGit(root, ["rev-parse", "--show-toplevel"]));
  const prefix = asText(await runGit(root, ["rev-parse", "--show-prefix"]));
  const raw: JobClone["raw"] = (args, options) =>
    runGit(top, [...AUTHOR, ...UNATTENDED, ...args], {
      ...options,
      env: { GIT_LITERAL_PATHSPECS: "1", GIT_TERMINAL_PROMPT: "0", ...options?.env },
    }).catch((cause: unknown) => {
      throw cause instanceof GitError ? new AlmanacError(cause.code, cause.message, { cause }) : cause;
    });
  return { wiki: posix.join(prefix, wikiDir), raw, git: async (...args) => asText(await raw(args)) };
}

/** The token reaches this one Git through its environment, so it is in no file and on no command line. */
export async function gitWithLogin(clone: JobClone, { remote }: CiHost, args: string[]): Promise<string> {
  const helper = '!f() { echo "username=$LOGIN_USER"; echo "password=$LOGIN_TOKEN"; }; f';
  const login = ["-c", "credential.helper=", "-c", `credential.helper=${helper}`];
  const env = { LOGIN_USER: remote.user, LOGIN_TOKEN: remote.token };
  return rawPath.toText(await clone.raw([...login, ...args], { env }));
}

/** Runs a step that merges. If it meets conflicts, it is undone, and `explain` makes the error from their paths. */
export async function withoutConflicts(
  clone: JobClone,
  step: () => Promise<unknown>,
  explain: (paths: string[]) => AlmanacError,
): Promise<void> {
  try {
    await step();
  } catch (error) {
    const paths = (await clone.git("diff", "--name-only", "-z", "--diff-filter=U"))
      .split("\0")
      .filter(Boolean);
    await clone.git("reset", "--quiet", "--hard");
    throw paths.length > 0 ? explain(paths) : error;
  }
}
