export { changedPaths } from "./difference.js";
export { findCommit } from "./find-commit.js";
export { findProgram } from "./find-program.js";
export type { Fingerprint } from "./fingerprint.js";
export { GitError, type GitOptions, gitEnvironment, runGit, streamGit } from "./git.js";
export { type FilePatch, PLAIN_PATCH, splitPatches } from "./patch.js";
export { rawPath } from "./raw-path.js";
export { type Snapshot, type SnapshotOptions, takeSnapshot } from "./snapshot.js";
