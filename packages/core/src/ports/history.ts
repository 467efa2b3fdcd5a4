import type { Checkout, Commit, FileChange, Memory, TreeEntry } from "@codealmanac/staleness";
import type { TreePath } from "../model/paths.js";
import type { WorkTree } from "./repository.js";

export type { Checkout, Commit, FileChange, Memory, TreeEntry };

export interface CheckoutOptions {
  /** Makes the checkout's calls reject, those that are under way included. */
  signal?: AbortSignal;
  /** Lets a partial clone fetch an object that it lacks. Otherwise the call rejects with `partial-clone`. */
  mayFetch?: boolean;
}

/** The repository's past. Each call takes a batch, and starts a number of processes that does not grow with it. */
export interface History {
  /**
   * The work tree and its past, for judging staleness. Without this method,
   * core makes do with the others, which is slower and gives no commit subjects.
   */
  open?(tree: WorkTree, options?: CheckoutOptions): Promise<Checkout>;
  /**
   * Has a partial clone fetch the trees that it lacks in one batch, and then in another those of the chosen blobs that
   * it lacks. `choose` gets HEAD's files, and is called only if a blob is lacking. Rejects with `partial-clone`.
   */
  fetchMissing?(
    tree: WorkTree,
    choose: (files: { path: string; blob: string }[]) => Promise<string[]>,
  ): Promise<void>;
  /**
   * `stamp` differs whenever HEAD may have moved, and `depth` whenever a shallow clone may have been deepened.
   * Any read may call this, so it starts no process.
   */
  glance?(tree: WorkTree): { stamp: string; shallow: boolean; depth?: string };
  /**
   * The repositories on GitHub that the clone has as remotes, each as `owner/name` with the names that stand for its
   * default branch. Without this method, a page's links to GitHub name no files.
   */
  upstreams?(tree: WorkTree): Promise<{ name: string; branches: string[] }[]>;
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
