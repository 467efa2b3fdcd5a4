import { homedir } from "node:os";
import { isAbsolute, join } from "node:path";
import type { WorkTree } from "../ports/repository.js";

const NAME = "codealmanac";

function xdg(variable: string, fallback: string): string {
  const value = process.env[variable];
  return join(value && isAbsolute(value) ? value : join(homedir(), fallback), NAME);
}

export const userCacheDir = () => xdg("XDG_CACHE_HOME", ".cache");
export const userConfigDir = () => xdg("XDG_CONFIG_HOME", ".config");

/** What belongs to one work tree: the index, the lock. */
export const treeStateDir = (tree: WorkTree) => join(tree.gitDir, NAME);
/** The user's data, which outlives any one work tree: run records. */
export const sharedStateDir = (tree: WorkTree) => join(tree.commonDir, NAME);
/** It exists only while the wiki is being written, or after that was interrupted. */
export const journalDir = (tree: WorkTree) => join(treeStateDir(tree), "journal");
