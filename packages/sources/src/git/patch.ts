import type { SourceContext } from "@codealmanac/core";
import { type FilePatch, PLAIN_PATCH, splitPatches } from "@codealmanac/git-snapshot";
import { git } from "./run.js";

/** Plumbing commands, so that the user's settings for `git diff` do not change the format. */
export async function readPatches(
  context: SourceContext,
  command: "diff-tree" | "diff-index",
  args: string[],
): Promise<FilePatch[]> {
  return splitPatches(await git(context, [command, ...PLAIN_PATCH, ...args, "--"]));
}
