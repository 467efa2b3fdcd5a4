import { createHash } from "node:crypto";
import { closeSync, openSync, readlinkSync, readSync, type Stats, symlinkSync, writeFileSync } from "node:fs";

type File = string | Buffer;

const chunk = Buffer.allocUnsafe(256 * 1024);

function withOpen<T>(descriptor: number, use: (descriptor: number) => T): T {
  try {
    return use(descriptor);
  } finally {
    closeSync(descriptor);
  }
}

function hashFile(input: number, output?: number): string {
  const hash = createHash("sha256");
  for (let size = readSync(input, chunk); size > 0; size = readSync(input, chunk)) {
    hash.update(chunk.subarray(0, size));
    if (output !== undefined) writeFileSync(output, chunk.subarray(0, size));
  }
  return hash.digest().toString("base64url", 0, 18);
}

/** Stands for a file's bytes or a link's target. A special file is never opened: a pipe would block. */
export function contentOf(file: File, stats: Stats): string {
  if (stats.isSymbolicLink()) return readlinkSync(file, "latin1");
  return stats.isFile() ? withOpen(openSync(file, "r"), hashFile) : "";
}

/** Copies a file or link to a place that is free, and returns `contentOf` what it wrote. */
export function copyContent(from: File, to: File, stats: Stats): string {
  if (stats.isSymbolicLink()) {
    const target = readlinkSync(from, "buffer");
    symlinkSync(target, to);
    return target.toString("latin1");
  }
  const mode = stats.mode & 0o100 ? 0o755 : 0o644;
  return withOpen(openSync(from, "r"), (input) =>
    withOpen(openSync(to, "wx", mode), (output) => hashFile(input, output)),
  );
}
