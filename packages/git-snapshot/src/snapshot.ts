import { dirname, join, resolve } from "node:path";
import { type Fingerprint, fingerprint } from "./fingerprint.js";
import { GitError, type GitOptions, runGit, streamGit } from "./git.js";
import { rawPath } from "./raw-path.js";

const ATTEMPTS = 3;
const STATUS = ["status", "--porcelain=v1", "-z", "--untracked-files=all", "--no-renames"];
/** In `ls-files -v --stage`: a submodule, or a file marked assume-unchanged or skip-worktree. */
const HIDDEN_FROM_STATUS = /(?<=^|\0)(?:. (160000)|[a-zS] \d+) \w+ \d\t([^\0]+)/g;

export interface Snapshot {
  /** The top of the work tree. */
  readonly top: string;
  /** Absent before the first commit. */
  readonly commit?: string;
  /** For `changedPaths`: the files that may differ from the commit. */
  readonly files: ReadonlyMap<string, Fingerprint>;
  /** For `changedPaths`: checked-out submodules and nested repositories. */
  readonly nested: ReadonlyMap<string, Snapshot>;
}

export interface SnapshotOptions {
  signal?: AbortSignal;
  /** An untracked file larger than this is not read. It then counts as changed whenever it is touched. */
  untrackedBytes?: number;
}

/** Notes the state of the work tree that holds `cwd`, and writes nothing to its index. */
export function takeSnapshot(cwd: string, options: SnapshotOptions = {}): Promise<Snapshot> {
  return snapshotOf(cwd, options);
}

async function snapshotOf(cwd: string, options: SnapshotOptions, env?: GitOptions["env"]): Promise<Snapshot> {
  const { signal, untrackedBytes = Number.POSITIVE_INFINITY } = options;
  const args = ["rev-parse", "--show-object-format", "--show-toplevel", "-q", "--verify", "HEAD"];
  const answer = rawPath.toText(await runGit(cwd, args, { signal, env, allowExit: 1 }));
  const [, format, path, commit] = /^(\w+)\n(.+?)\n(?:([0-9a-f]{40,64})\n)?$/s.exec(answer) ?? [];
  if (!format || !path) throw new GitError("git-failed", `Git names no work tree for ${cwd}`);
  const top = resolve(path);

  const { paths, untracked, folders } = await listCandidates(top, signal);
  const nested = new Map<string, Snapshot>();
  for (const folder of folders) {
    if (!rawPath.lstat(top, folder)?.isDirectory() || !rawPath.lstat(top, `${folder}/.git`)) continue;
    const dir = join(top, rawPath.toText(folder));
    // Without the ceiling, Git would answer for the parent of a broken submodule.
    nested.set(folder, await snapshotOf(dir, options, { GIT_CEILING_DIRECTORIES: dirname(dir) }));
  }
  for (let attempt = 1; ; attempt++) {
    const files = new Map<string, Fingerprint>();
    for (const file of paths) {
      const mostBytes = untracked.has(file) ? untrackedBytes : Number.POSITIVE_INFINITY;
      files.set(file, await fingerprint(top, file, { objectFormat: format, mostBytes, signal }));
    }
    try {
      await addBlobIds(top, files, signal);
      return { top, commit, files, nested };
    } catch (error) {
      // An editor's temporary file can vanish between the two reads.
      if (attempt === ATTEMPTS || !(error instanceof GitError)) throw error;
    }
  }
}

async function listCandidates(top: string, signal?: AbortSignal) {
  const paths = new Set<string>();
  const untracked = new Set<string>();
  const folders = new Set<string>();
  let unfinished = "";
  const [status] = await Promise.all([
    runGit(top, [...STATUS, "--ignore-submodules=all"], { signal }),
    streamGit(top, ["ls-files", "-z", "-v", "--stage"], { signal }, (chunk) => {
      const text = unfinished + chunk.toString("latin1");
      const end = text.lastIndexOf("\0") + 1;
      unfinished = text.slice(end);
      for (const [, submodule, path = ""] of text.slice(0, end).matchAll(HIDDEN_FROM_STATUS)) {
        (submodule ? folders : paths).add(path);
      }
    }),
  ]);
  for (const entry of status.split("\0").slice(0, -1)) {
    if (entry.endsWith("/")) folders.add(entry.slice(3, -1));
    else paths.add(entry.slice(3));
    if (entry.startsWith("??")) untracked.add(entry.slice(3));
  }
  return { paths, untracked, folders };
}

/** Only Git's own id can tell whether a later commit holds this very file: `autocrlf` changes its bytes. */
async function addBlobIds(top: string, files: Map<string, Fingerprint>, signal?: AbortSignal) {
  const regular = [...files].filter(([, { mode }]) => mode.startsWith("100"));
  if (regular.length === 0) return;
  const input = regular.map(([path]) => `"${path.replace(/["\\]/g, "\\$&").replaceAll("\n", "\\n")}"\n`);
  const ids = await runGit(top, ["hash-object", "--stdin-paths"], { input: input.join(""), signal });
  const blobs = ids.split("\n");
  for (const [at, [, print]] of regular.entries()) print.blob = blobs[at];
}
