import { existsSync } from "node:fs";
import { join } from "node:path";
import { AlmanacError, type History } from "@codealmanac/core";
import { rawPath, runGit } from "@codealmanac/git-snapshot";

const literal = (dir: string) => `:(literal)${dir || "."}`;

export const commits: History["commits"] = async ({ top, commonDir }) => {
  const listed = await runGit(top, [
    "rev-list",
    "--ignore-missing",
    "--topo-order",
    "--format=%at %H %P",
    "HEAD",
    "--",
  ]);
  const all = [...listed.matchAll(/^(\d*) (\w+) (.*)$/gm)].map(([, time, id = "", parents = ""]) => ({
    id,
    parents: parents.split(" ").filter(Boolean),
    time: Number(time),
  }));
  return { commits: all, shallow: existsSync(join(commonDir, "shallow")) };
};

export const mergeBase: History["mergeBase"] = async ({ top }, ref) => {
  const ask = async (...args: string[]) => (await runGit(top, args, { allowExit: 1 })).trim();
  const commit = await ask("rev-parse", "--quiet", "--verify", "--end-of-options", `${ref}^{commit}`);
  const base = commit && (await ask("merge-base", commit, "HEAD"));
  if (base) return base;
  throw new AlmanacError(
    "revision-not-found",
    commit ? `${ref} shares no history with HEAD` : `there is no revision "${ref}"`,
    {
      hint: "Name a branch or commit that this clone has. In CI, fetch the whole history (fetch-depth: 0).",
    },
  );
};

export const files: History["files"] = async ({ top }, dir) => {
  const list = (...flags: string[]) => runGit(top, ["ls-files", "-z", ...flags, "--", literal(dir)]);
  const listed = await Promise.all([list("--recurse-submodules"), list("--others", "--exclude-standard")]);
  return [...new Set(listed.join("").split("\0").slice(0, -1))].map(rawPath.toText);
};
