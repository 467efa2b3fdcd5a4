export interface SurveyedCommit {
  hash: string;
  /** The author's day, as YYYY-MM-DD. */
  date: string;
  /** A very long one is cut short. */
  message: string;
  /** A merge has none, and a sweeping commit gives only its first few hundred. */
  files: string[];
}

/** A bounded look at one folder of a work tree. Paths are from that folder. */
export interface Survey {
  /** Tracked and untracked files that are on disk, without ignored ones. */
  files: string[];
  /** How many more files there are than `files` has room for. */
  filesLeftOut: number;
  /** The latest commits that touch the folder, newest first. None before the first commit. */
  commits: SurveyedCommit[];
  /** There are older commits than `commits` has room for. */
  hasOlderCommits?: boolean;
  /** The clone lacks older history. */
  shallow: boolean;
}
