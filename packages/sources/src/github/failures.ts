import { AlmanacError } from "@codealmanac/core";

export interface GhResult {
  failed: boolean;
  /** Why `gh` did not start, such as ENOENT. */
  code?: string;
  exitCode?: number;
  stdout: string;
  stderr: string;
  shortMessage?: string;
}

const NEEDS_LOGIN = 4;

/** Whether GitHub answered with a fault of its own, which often passes. */
export const isServerFailure = ({ failed, stderr }: GhResult) => failed && /\bHTTP 5\d\d\b/.test(stderr);

/** Why `gh` could not get `what`. */
export function explainFailure(what: string, cause: GhResult): AlmanacError {
  const said = (cause.stderr.trim() || cause.shortMessage || "").replace(/\s+/g, " ").slice(0, 500);
  const error = (code: string, message: string, hint: string) =>
    new AlmanacError(code, message, { hint, cause });
  if (cause.code === "ENOENT") {
    const hint = "Install it from https://cli.github.com, then run: gh auth login";
    return error("gh-missing", "GitHub is read through the `gh` command, which is not on PATH", hint);
  }
  if (cause.exitCode === NEEDS_LOGIN || /HTTP 401/.test(said)) {
    const hint = "Run `gh auth login`, or set GH_TOKEN to a valid token.";
    return error("gh-logged-out", "gh is not logged in, or GitHub refused its token", hint);
  }
  if (/rate limit|HTTP 429/i.test(said)) {
    const hint = "Try again later. `gh api rate_limit` shows when the limit resets.";
    return error("github-rate-limited", `GitHub's rate limit was reached while reading ${what}`, hint);
  }
  if (/HTTP 4(04|10)|Could not resolve to a Repository/.test(said)) {
    const hint = "Check the address, and that the account in `gh auth status` can see the repository.";
    return error("input-not-found", `${what} was not found on GitHub`, hint);
  }
  if (/git remotes|set the GH_HOST/.test(said)) {
    const hint = "Give the full URL, or set GH_REPO to OWNER/REPO.";
    return error(
      "github-no-repository",
      "this repository has no remote on a GitHub host that gh knows",
      hint,
    );
  }
  const hint = isServerFailure(cause)
    ? "GitHub itself failed, each time that it was asked. Try again later."
    : "Check the network and `gh auth status`.";
  return error("github-failed", `gh could not read ${what}: ${said}`, hint);
}
