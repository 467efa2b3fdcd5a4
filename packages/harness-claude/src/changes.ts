import { realpath } from "node:fs/promises";
import { join, relative, sep } from "node:path";
import type { HarnessResult } from "@codealmanac/core";
import { changedPaths, takeSnapshot } from "@codealmanac/git-snapshot";

/** Adds the files that `work` changed. They are only diagnostic, so a Git failure costs a warning, not the run. */
export async function withChangedFiles(
  cwd: string,
  work: () => Promise<HarnessResult>,
): Promise<HarnessResult> {
  const snapshot = takeSnapshot(cwd);
  await Promise.allSettled([snapshot]);
  const result = await work();
  try {
    const before = await snapshot;
    const paths = await changedPaths(before, await takeSnapshot(cwd));
    const [top, base] = await Promise.all([realpath(before.top), realpath(cwd)]);
    const changedFiles = paths.map((path) => relative(base, join(top, path)).replaceAll(sep, "/"));
    return { ...result, changedFiles };
  } catch (error) {
    const cause = error instanceof Error ? error.message : String(error);
    const warning = {
      code: "changes-unknown",
      message: `Git could not say what the agent changed: ${cause}`,
    };
    return { ...result, warnings: [...(result.warnings ?? []), warning] };
  }
}
