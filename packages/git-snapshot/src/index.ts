export { changedPaths } from "./difference.js";
export type { Fingerprint } from "./fingerprint.js";
export { GitError, type GitOptions, runGit } from "./git.js";
export { rawPath } from "./raw-path.js";
export { type Snapshot, takeSnapshot } from "./snapshot.js";
