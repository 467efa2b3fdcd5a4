import { createHash } from "node:crypto";
import { createReadStream, readFileSync, readlinkSync, type Stats } from "node:fs";
import { rawPath } from "./raw-path.js";

const STREAM_FROM_BYTES = 4 * 1024 * 1024;

export interface Fingerprint {
  /** As in a Git tree, or "absent", "unreadable" or "oversized". */
  mode: string;
  /** A hash of the bytes on disk. */
  bytes?: string;
  /** The id that a commit would give the file, after line-ending conversion and filters. */
  blob?: string;
}

export const ABSENT: Fingerprint = { mode: "absent" };
export const LINK_MODE = "120000";

const blobHash = (algorithm: string, size: number) => createHash(algorithm).update(`blob ${size}\0`);

async function hashFile(file: string | Buffer, size: number, signal?: AbortSignal): Promise<string> {
  if (size < STREAM_FROM_BYTES) {
    // It is CommonJS under Node, and a bundle exposes only the default export of such a module.
    const { hashBlob } = (await import("isomorphic-git")).default;
    return (await hashBlob({ object: readFileSync(file) })).oid;
  }
  const hash = blobHash("sha1", size);
  for await (const chunk of createReadStream(file, { signal })) hash.update(chunk);
  return hash.digest("hex");
}

/** A program can set a file's mtime back, but not its ctime. */
const unread = (mode: string, stats?: Stats): Fingerprint => ({
  mode,
  bytes: `${stats?.size} ${stats?.ctimeMs}`,
});

export async function fingerprint(
  top: string,
  path: string,
  { objectFormat, mostBytes, signal }: { objectFormat: string; mostBytes: number; signal?: AbortSignal },
): Promise<Fingerprint> {
  const file = rawPath.onDisk(top, path);
  let stats: Stats | undefined;
  try {
    stats = rawPath.lstat(top, path);
    if (stats?.isSymbolicLink()) {
      const target = readlinkSync(file, "buffer");
      const blob = blobHash(objectFormat, target.length).update(target).digest("hex");
      return { mode: LINK_MODE, bytes: blob, blob };
    }
    if (!stats?.isFile()) return ABSENT;
    if (stats.size > mostBytes) return unread("oversized", stats);
    return {
      mode: stats.mode & 0o100 ? "100755" : "100644",
      bytes: await hashFile(file, stats.size, signal),
    };
  } catch (error) {
    const code = error instanceof Error && "code" in error ? error.code : undefined;
    if (code === "ENOENT") return ABSENT;
    if (code !== "EACCES" && code !== "EPERM") throw error;
    return unread("unreadable", stats);
  }
}
