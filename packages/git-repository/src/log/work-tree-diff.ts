import { accessSync, constants, cpSync, existsSync } from "node:fs";
import { join } from "node:path";
import type { CommitLog, PatchedFile, WorkTree } from "@codealmanac/core";
import { type GitOptions, PLAIN_PATCH, rawPath, runGit, streamGit } from "@codealmanac/git-snapshot";
import { explainedInClone } from "../history/partial-clone.js";
import { withScratch } from "../scratch.js";
import { literal, nulTerminated, records, throwawayIndexSettings } from "../versions.js";
import { createPatchReader, MOST_FILE_BYTES } from "./patch-reader.js";

export const diff: CommitLog["diff"] = async (tree, base, { dir, signal }) => {
  const { top } = tree;
  const listed = await runGit(top, ["ls-files", "-z", "--others", "--exclude-standard", "--", literal(dir)]);
  const untracked = records(listed).filter((path) => countsAsAdded(top, path));
  if (untracked.length === 0) return patchesAgainst(tree, base, dir, { signal });
  // Git compares only the files of its index, so the untracked ones are entered in a copy of that. An entry without
  // times is always read from the disk, so any id will do for it.
  return withScratch(async (scratch) => {
    const [real, copy] = [join(tree.gitDir, "index"), join(scratch, "index")];
    if (existsSync(real)) cpSync(real, copy, { preserveTimestamps: true });
    const options = { signal, env: { GIT_INDEX_FILE: copy } };
    await runGit(top, [...throwawayIndexSettings(scratch), "update-index", "-z", "--index-info"], {
      ...options,
      input: nulTerminated(untracked.map((path) => `100644 ${base}\t${path}`)),
    });
    return patchesAgainst(tree, base, dir, options);
  });
};

function countsAsAdded(top: string, path: string): boolean {
  const stats = rawPath.lstat(top, path);
  if (!stats?.isFile() || stats.size > MOST_FILE_BYTES || /(?:^|\/)\.[^/]*$/.test(path)) return false;
  try {
    accessSync(join(top, rawPath.toText(path)), constants.R_OK);
    return true;
  } catch {
    // Git could not add such a file either, so it is no part of the branch.
    return false;
  }
}

async function patchesAgainst({ top }: WorkTree, base: string, dir: string, { env, signal }: GitOptions) {
  let files: PatchedFile[] = [];
  const reader = createPatchReader((_, own) => {
    files = own;
  });
  reader.write(Buffer.from(`${base}\n`));
  const args = [
    "diff-index",
    ...PLAIN_PATCH,
    "-U3",
    "-l2000",
    "--ignore-submodules",
    base,
    "--",
    literal(dir),
  ];
  const options = { env: { ...env, GIT_DIFF_OPTS: undefined }, signal };
  const settings = ["-c", "core.quotePath=false", "-c", "diff.suppressBlankEmpty=false"];
  await explainedInClone(() => streamGit(top, [...settings, ...args], options, reader.write));
  reader.end();
  return files;
}
