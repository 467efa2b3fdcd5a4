import type { History } from "@codealmanac/core";
import { runGit } from "@codealmanac/git-snapshot";

const GITHUB_REMOTE =
  /^remote\.(.+)\.url (?:\S*[@/])?github\.com(?::\d+)?[:/]([\w.-]+\/[\w.-]+?)(?:\.git)?\/?$/gim;

/** It reads the clone's settings and refs, and asks no server. */
export const upstreams: NonNullable<History["upstreams"]> = async ({ top }) => {
  const urls = await runGit(top, ["config", "--get-regexp", String.raw`^remote\..*\.url$`], { allowExit: 1 });
  return Promise.all(
    [...urls.matchAll(GITHUB_REMOTE)].map(async ([, remote, name = ""]) => {
      const prefix = `refs/remotes/${remote}/`;
      const head = await runGit(top, ["symbolic-ref", "-q", `${prefix}HEAD`], { allowExit: 1 });
      // A CI checkout does not record the default branch. GitHub leads `master` on to the `main` that it has become.
      const branch = head.trim().slice(prefix.length) || "main";
      return { name, branches: ["HEAD", branch, ...(branch === "main" ? ["master"] : [])] };
    }),
  );
};
