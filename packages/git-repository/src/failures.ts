import { AlmanacError } from "@codealmanac/core";

const HINTS: Record<string, string> = {
  "git-missing": "Install Git, and check that `git --version` runs.",
  "git-untrusted": "If you trust its owner, run: git config --global --add safe.directory FOLDER",
  "git-failed": "Check that `git status` works there.",
  "not-a-repository": "Check that `git status` works there.",
};

export function codeOf(error: unknown): string | undefined {
  return error instanceof Error && "code" in error ? String(error.code) : undefined;
}

/** Turns the failures of Git and of the file system into errors that name a fix. */
export async function explained<T>(work: () => Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (cause) {
    const code = codeOf(cause);
    if (!code || !(cause instanceof Error)) throw cause;
    if (code === "git-failed") await blameOldGit();
    if (cause.name === "GitError") throw new AlmanacError(code, cause.message, { hint: HINTS[code], cause });
    if (!("syscall" in cause)) throw cause;
    throw new AlmanacError("file-system", `a file could not be read or written: ${cause.message}`, {
      hint:
        code === "ENOSPC" || code === "EDQUOT"
          ? "Free some space, or set XDG_CACHE_HOME to a folder on a larger disk."
          : "Check its permissions. A file that Git ignores is not read.",
      cause,
    });
  }
}

/** An old Git fails in ways that do not name the cause. Asking only after a failure saves every command a process. */
async function blameOldGit(): Promise<void> {
  const { checkGitVersion } = await import("./git-version.js");
  await checkGitVersion().catch((error: unknown) => {
    // If Git cannot even give its version, the first failure is the one to report.
    if (error instanceof AlmanacError) throw error;
  });
}
