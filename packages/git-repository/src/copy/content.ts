import { createHash, type Hash } from "node:crypto";
import {
  closeSync,
  lstatSync,
  openSync,
  readlinkSync,
  readSync,
  type Stats,
  symlinkSync,
  writeFileSync,
} from "node:fs";

type File = string | Buffer;

/** 144 bits of a SHA-256 hash. */
export type Content = readonly [number, number, number];

const chunk = Buffer.allocUnsafe(256 * 1024);

export function withOpen<T>(descriptor: number, use: (descriptor: number) => T): T {
  try {
    return use(descriptor);
  } finally {
    closeSync(descriptor);
  }
}

const startHash = ({ mode }: Stats) => createHash("sha256").update(`${mode}\0`);

function finish(hash: Hash): Content {
  const digest = hash.digest();
  return [digest.readUIntBE(0, 6), digest.readUIntBE(6, 6), digest.readUIntBE(12, 6)];
}

function hashFile(hash: Hash, input: number, output?: number): Content {
  for (let size = readSync(input, chunk); size > 0; size = readSync(input, chunk)) {
    hash.update(chunk.subarray(0, size));
    if (output !== undefined) writeFileSync(output, chunk.subarray(0, size));
  }
  return finish(hash);
}

/** Stands for a mode, and a file's bytes or a link's target. A special file is never opened: a pipe would block. */
export function contentOf(file: File, stats: Stats): Content {
  const hash = startHash(stats);
  if (stats.isFile()) return withOpen(openSync(file, "r"), (input) => hashFile(hash, input));
  return finish(stats.isSymbolicLink() ? hash.update(readlinkSync(file, "buffer")) : hash);
}

/** Copies a file or link to a place that is free, and returns `contentOf` what it wrote. */
export function copyContent(from: File, to: File, stats: Stats): Content {
  if (stats.isSymbolicLink()) {
    symlinkSync(readlinkSync(from, "buffer"), to);
    return contentOf(to, lstatSync(to));
  }
  const mode = stats.mode & 0o100 ? 0o755 : 0o644;
  return withOpen(openSync(from, "r"), (input) =>
    // The umask has a say in the mode that the new file gets.
    withOpen(openSync(to, "wx", mode), (output) => hashFile(startHash(lstatSync(to)), input, output)),
  );
}
