import { dirname } from "node:path";
import { AlmanacError } from "@codealmanac/core";
import { runGit } from "@codealmanac/git-snapshot";

/** The first Git with `rev-parse --show-object-format` and `commit --pathspec-from-file`. */
const MINIMUM_VERSION = "2.25";

/** Refuses a Git that is too old. One that words its version in an unknown way is given the benefit of the doubt. */
export async function checkGitVersion(): Promise<void> {
  // The answer is the same in any folder, and Node's own is sure to exist.
  const said = await runGit(dirname(process.execPath), ["--version"]);
  const version = /^git version (\d+(?:\.\d+){1,2})/.exec(said)?.[1];
  if (!version || version.localeCompare(MINIMUM_VERSION, "en", { numeric: true }) >= 0) return;
  throw new AlmanacError("git-too-old", `Git ${version} is too old: ${MINIMUM_VERSION} or later is needed`, {
    hint: "Install a newer Git from https://git-scm.com, and check that `git --version` shows it.",
  });
}
