import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import type { Repository } from "@codealmanac/core";
import { GitError, runGit } from "@codealmanac/git-snapshot";
import { withScratch } from "./scratch.js";

const SIDES = ["ours", "base", "theirs"] as const;
const LABELS = ["-L", "yours", "-L", "base", "-L", "the agent's"];

/** Git's own test: a NUL within the first 8,000 bytes. */
const isBinary = (bytes: Buffer) => bytes.subarray(0, 8000).includes(0);

export const merge: Repository["merge"] = async (versions) => {
  if (SIDES.some((side) => isBinary(versions[side]))) return { bytes: versions.ours, conflicted: true };
  return withScratch(async (dir) => {
    for (const side of SIDES) await writeFile(join(dir, side), versions[side]);
    const env = {
      GIT_DIR: join(dir, "no-repository"),
      GIT_CONFIG_NOSYSTEM: "1",
      GIT_CONFIG_GLOBAL: join(dir, "no-settings"),
      GIT_CONFIG_COUNT: undefined,
      GIT_CONFIG_PARAMETERS: undefined,
    };
    const conflicted = await runGit(dir, ["merge-file", ...LABELS, ...SIDES], { env }).then(
      () => false,
      (error: unknown) => {
        if (countsConflicts(error)) return true;
        throw error;
      },
    );
    return { bytes: await readFile(join(dir, "ours")), conflicted };
  });
};

/** The exit status is the number of conflicts, up to 127. Anything higher is a failure. */
function countsConflicts(error: unknown): boolean {
  const result = error instanceof GitError ? error.cause : undefined;
  const status = result instanceof Error && "exitCode" in result ? Number(result.exitCode) : 0;
  return status >= 1 && status <= 127;
}
