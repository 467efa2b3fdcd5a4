import { Stats } from 'node:fs';

interface Fingerprint {
    /** As in a Git tree, or "absent" or "unreadable". */
    mode: string;
    /** A hash of the bytes on disk. */
    bytes?: string;
    /** The id that a commit would give the file, after line-ending conversion and filters. */
    blob?: string;
}

interface Snapshot {
    /** The top of the work tree. */
    readonly top: string;
    /** Absent before the first commit. */
    readonly commit?: string;
    /** For `changedPaths`: the files that may differ from the commit. */
    readonly files: ReadonlyMap<string, Fingerprint>;
    /** For `changedPaths`: checked-out submodules and nested repositories. */
    readonly nested: ReadonlyMap<string, Snapshot>;
}
/** Notes the state of the work tree that holds `cwd`, and writes nothing to its index. */
declare function takeSnapshot(cwd: string, { signal }?: {
    signal?: AbortSignal;
}): Promise<Snapshot>;

/** The files whose content, mode or existence differs: sorted, and relative to the work tree's top. */
declare function changedPaths(before: Snapshot, after: Snapshot): Promise<string[]>;

declare class GitError extends Error {
    readonly code: "git-missing" | "git-untrusted" | "not-a-repository" | "git-failed";
    readonly name = "GitError";
    constructor(code: "git-missing" | "git-untrusted" | "not-a-repository" | "git-failed", message: string, options?: ErrorOptions);
}
interface GitOptions {
    /** One character for each byte, like the output. */
    input?: string;
    env?: Record<string, string | undefined>;
    /** An exit status besides 0 that is an answer and not a failure. */
    allowExit?: number;
    signal?: AbortSignal;
}
/** Runs Git on the repository at `cwd`. The output has one character for each byte: see `rawPath`. */
declare function runGit(cwd: string, args: string[], options?: GitOptions): Promise<string>;

declare function onDisk(root: string, raw: string): string | Buffer;
declare function lstat(root: string, raw: string): Stats | undefined;
/**
 * File names need not be UTF-8, and decoding one that is not would lose the file. A raw path holds
 * one character for each byte. `root` is ordinary text.
 */
declare const rawPath: {
    fromText: (text: string) => string;
    toText: (raw: string) => string;
    onDisk: typeof onDisk;
    lstat: typeof lstat;
};

export { GitError, type GitOptions, type Snapshot, changedPaths, rawPath, runGit, takeSnapshot };
