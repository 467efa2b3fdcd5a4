import type { TreePath } from "../model/paths.js";
import type { WorkTree } from "./repository.js";

export interface Commit {
  id: string;
  parents: string[];
  /** The author's time, in seconds, which a rebase keeps. */
  time: number;
}

/** One file in one commit. `before` and `after` name blobs; a side that is absent had no file. */
export interface FileChange {
  commit: string;
  path: string;
  /** Set for a rename. */
  from?: string;
  before?: string;
  after?: string;
}

/** The repository's past. Each call takes a batch, and starts a number of processes that does not grow with it. */
export interface History {
  /** HEAD and its ancestors, children before parents. Empty before the first commit. */
  commits(tree: WorkTree): Promise<{ commits: Commit[]; shallow: boolean }>;
  /** What these commits changed, in their order, below `dirs` if given. A merge changes nothing. */
  changes(tree: WorkTree, commits: string[], dirs?: TreePath[]): Promise<FileChange[]>;
  /** By blob id, or as `commit:path`. What does not exist is left out. */
  read(tree: WorkTree, names: string[]): Promise<Map<string, Buffer>>;
  /** Where HEAD left `ref`. Rejects with `revision-not-found`. */
  mergeBase(tree: WorkTree, ref: string): Promise<string>;
  /** The tracked and untracked files below `dir`, less the ignored ones. */
  files(tree: WorkTree, dir: TreePath): Promise<string[]>;
}
