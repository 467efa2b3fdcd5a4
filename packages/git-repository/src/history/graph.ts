import { AlmanacError, type History, type WorkTree } from "@codealmanac/core";
import { findCommit, type GitOptions, rawPath, runGit } from "@codealmanac/git-snapshot";
import { isShallow } from "../head-stamp.js";

const literal = (dir: string) => `:(literal)${dir || "."}`;

export const commits = async (tree: WorkTree, options?: GitOptions) => {
  const listed = await runGit(
    tree.top,
    ["rev-list", "--ignore-missing", "--topo-order", "--encoding=UTF-8", "--format=%at %H %P", "HEAD", "--"],
    options,
  );
  const all = [...listed.matchAll(/^(\d*) (\w+) (.*)$/gm)].map(([, time, id = "", parents = ""]) => ({
    id,
    parents: parents.split(" ").filter(Boolean),
    time: Number(time),
  }));
  return { commits: all, shallow: isShallow(tree) };
};

export const mergeBase: History["mergeBase"] = async ({ top }, ref) => {
  const commit = await findCommit(top, ref);
  const base = commit && (await runGit(top, ["merge-base", commit, "HEAD"], { allowExit: 1 })).trim();
  if (base) return base;
  throw new AlmanacError(
    "revision-not-found",
    commit ? `${ref} shares no history with HEAD` : `there is no revision "${ref}"`,
    {
      hint: "Name a branch or commit that this clone has. In CI, fetch the whole history (fetch-depth: 0).",
    },
  );
};

export const files = async ({ top }: WorkTree, dir: string) => {
  const list = (...flags: string[]) => runGit(top, ["ls-files", "-z", ...flags, "--", literal(dir)]);
  const listed = await Promise.all([list("--recurse-submodules"), list("--others", "--exclude-standard")]);
  return [...new Set(listed.join("").split("\0").slice(0, -1))].map(rawPath.toText);
};
