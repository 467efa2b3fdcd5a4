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

/** What a commit has at a path. */
export interface TreeEntry {
  id: string;
  kind: "file" | "folder";
  size: number;
}

/**
 * A work tree and its past. `@codealmanac/git-repository` implements it. Paths start at `top`, and are never
 * patterns. Each method takes a batch. One that needs an object which the clone lacks must reject.
 */
export interface Checkout {
  /** The folder on disk that holds the files. */
  top: string;
  /** The commit that is checked out. Undefined before the first commit. */
  head(): Promise<string | undefined>;
  /** That commit and its ancestors, children before parents. */
  commits(): Promise<Commit[]>;
  /** What these commits changed, in their order, at or below `paths` if given. A merge changes nothing. */
  changes(commits: string[], options: { paths?: string[]; renames?: boolean }): Promise<FileChange[]>;
  /** The files that differ within each pair of commits. A rename is a deletion and an addition. */
  differences(pairs: { from: string; to: string }[]): Promise<FileChange[]>;
  /** Each commit's whole message. */
  messages(commits: string[]): Promise<Map<string, string>>;
  /** What stands at each `commit:path`, or has each id. A name that leads nowhere is left out. */
  lookup(names: string[]): Promise<Map<string, TreeEntry>>;
  /** Hands over each blob that is no larger than `maxBytes`, one at a time. The bytes last only for that call. */
  read(blobs: string[], maxBytes: number, receive: (blob: string, bytes: Buffer) => void): Promise<void>;
  /** The tracked and untracked files, without the ignored ones. */
  files(): Promise<string[]>;
  /** The files that differ from the commit that is checked out, untracked and deleted ones included. */
  uncommitted(): Promise<string[]>;
  /** Those of `paths` whose absence from the disk means nothing: ignored, in an empty submodule, or not checked out. */
  absentByDesign(paths: string[]): Promise<string[]>;
}

/**
 * Keeps what has been worked out, as JSON. A key always stands for the same value, and any entry may be lost.
 * No key holds the depth of a shallow clone, so a store must be dropped when the history is deepened.
 */
export interface Memory {
  get(keys: string[]): Map<string, string>;
  set(key: string, json: string): void;
  /** Asked before an entry is set that quotes the code or a commit. One that is refused is worked out each time. */
  mayKeep?(quote: string): Promise<boolean>;
}
