import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { WorkTree } from "@codealmanac/core";
import { runGit } from "@codealmanac/git-snapshot";
import { hasReftable } from "./head-stamp.js";

/** These are files in every repository. Their order matters, since a rebase can stop on a merge. */
const MARKER_FILES = [
  ["rebase-apply/applying", "am"],
  ["rebase-apply", "rebase"],
  ["rebase-merge", "rebase"],
  ["MERGE_HEAD", "merge"],
] as const;

const MARKER_REFS = [
  ["CHERRY_PICK_HEAD", "cherry-pick"],
  ["REVERT_HEAD", "revert"],
] as const;

/** What Git is in the middle of in this work tree, such as "merge", as `git status` would report it. */
export async function operationInProgress(tree: WorkTree): Promise<string | undefined> {
  const has = (file: string) => existsSync(join(tree.gitDir, file));
  for (const [file, operation] of MARKER_FILES) if (has(file)) return operation;
  for (const [ref, operation] of MARKER_REFS) if (await hasRef(tree, ref)) return operation;
  return unfinishedSeries(tree) ?? (has("BISECT_LOG") ? "bisect" : undefined);
}

/** A ref is a file of its own, except in a reftable, which only Git can read. */
async function hasRef({ top, gitDir, commonDir }: WorkTree, ref: string): Promise<boolean> {
  if (!hasReftable(commonDir)) return existsSync(join(gitDir, ref));
  return (await runGit(top, ["rev-parse", "-q", "--verify", ref], { allowExit: 1 })) !== "";
}

/** Once one conflict in a series of picks or reverts is committed, only the list of the remaining steps is left. */
function unfinishedSeries({ gitDir }: WorkTree): string | undefined {
  const steps = join(gitDir, "sequencer/todo");
  if (!existsSync(steps)) return undefined;
  return readFileSync(steps, "latin1").startsWith("revert") ? "revert" : "cherry-pick";
}
