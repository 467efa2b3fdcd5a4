import { rmSync } from "node:fs";
import { posix } from "node:path";
import { AlmanacError, type App } from "@codealmanac/core";
import { GitError, type GitOptions, rawPath, runGit } from "@codealmanac/git-snapshot";
import { isForeign, isListingPath, isPagePath } from "@codealmanac/wiki-format/links";
import type { CiHost } from "./host.js";

/** The runner's clone. */
export interface JobClone {
  /** The wiki's folder, from the top of the repository. */
  wiki: string;
  /** Whether an update may change this path, which is from the top of the repository. */
  mayChange(path: string): boolean;
  /** Runs Git at the top of the repository. Input and output have one character for each byte. */
  raw(args: string[], options?: GitOptions): Promise<string>;
  /** Runs Git there, and gives its output as text, without the last line break. */
  git(...args: string[]): Promise<string>;
  /** Runs a checkout or a merge, in a clone that has no changes of its own. */
  moveHead(...args: string[]): Promise<void>;
}

// Triage drops an empty commit whose author's name ends like this.
const AUTHOR = ["-c", "user.name=codealmanac[bot]", "-c", "user.email=codealmanac@noreply.invalid"];
/** The project's hooks and signing keys are for its people. */
const UNATTENDED = ["-c", "core.hooksPath=/dev/null", "-c", "commit.gpgSign=false"];
const ENVIRONMENT = {
  GIT_LITERAL_PATHSPECS: "1",
  GIT_TERMINAL_PROMPT: "0",
  // A checkout would download Git LFS's files, for which the clone has no login.
  GIT_LFS_SKIP_SMUDGE: "1",
};

/** For a path in the wiki: whether it is a note or a file of the position, and so no page that needs a review. */
export const isNoteOrPosition = ({ wiki }: JobClone, path: string) =>
  /^\/(?:seen\/\w+\.json$|(?:pages\/)?unchecked-notes\/)/.test(path.slice(wiki.length));

export async function openClone(app: App, cwd: string): Promise<JobClone> {
  const { root, wikiDir, layout } = await app.wiki.atlas({ cwd });
  const asText = (output: string) => rawPath.toText(output).replace(/\n$/, "");
  const top = asText(await runGit(root, ["rev-parse", "--show-toplevel"]));
  const prefix = asText(await runGit(root, ["rev-parse", "--show-prefix"]));
  const raw: JobClone["raw"] = (args, options) =>
    runGit(top, [...AUTHOR, ...UNATTENDED, ...args], {
      ...options,
      env: { ...ENVIRONMENT, ...options?.env },
    }).catch((cause: unknown) => {
      throw cause instanceof GitError ? new AlmanacError(cause.code, cause.message, { cause }) : cause;
    });
  async function moveHead(...args: string[]): Promise<void> {
    // A file that was committed with line endings against its attributes is modified in every fresh checkout. Git will
    // not replace such a file, but it does replace one that is missing.
    const listing = await raw(["diff", "--name-only", "-z", "--ignore-submodules"]);
    const modified = listing.split("\0").filter(Boolean);
    for (const path of modified)
      rmSync(Buffer.concat([Buffer.from(`${top}/`), Buffer.from(path, "latin1")]), { force: true });
    await raw(args);
    if (modified.length > 0) await raw(["reset", "--quiet", "--hard"]);
  }
  const git: JobClone["git"] = async (...args) => asText(await raw(args));
  const wiki = posix.join(prefix, wikiDir);
  function mayChange(path: string): boolean {
    if (!isForeign(layout)) return path.startsWith(`${wiki}/`);
    // A folder of someone else's may hold the site's code too.
    const own = path.slice(prefix.length);
    return path.startsWith(prefix) && (isPagePath(layout, own) || isListingPath(layout, own));
  }
  return { wiki, mayChange, raw, git, moveHead };
}

/** Whether someone has changed a tracked file. Line endings and submodules can differ with nobody's doing. */
export async function hasOwnChanges({ git }: JobClone): Promise<boolean> {
  const differs = (...args: string[]) => git("diff", "--numstat", "--ignore-submodules", ...args);
  return Boolean(
    (await differs("--cached")) || (await differs("--ignore-cr-at-eol")).replace(/^0\t0\t.*\n?/gm, ""),
  );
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
