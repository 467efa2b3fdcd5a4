import { createHash, randomBytes } from "node:crypto";
import fs from "node:fs";
import { dirname } from "node:path";

/** A reader, or a crash, sees the old file or the new one and never a part. */
export function writeAtomically(path: string, content: string | Uint8Array, mode?: number): void {
  fs.mkdirSync(dirname(path), { recursive: true });
  const staged = `${path}.${randomBytes(4).toString("hex")}.tmp`;
  try {
    fs.writeFileSync(staged, content, { flush: true, mode });
    fs.renameSync(staged, path);
  } finally {
    fs.rmSync(staged, { force: true });
  }
}

export const digest = (content: string | Uint8Array) => createHash("sha256").update(content).digest("hex");

export function sameBytes(a: Buffer | undefined, b: Buffer | undefined): boolean {
  return a && b ? a.equals(b) : a === b;
}

/** latin1 maps bytes to characters one to one, so this is safe in any encoding that extends ASCII. */
export const withLineFeeds = (bytes: Buffer) =>
  Buffer.from(bytes.toString("latin1").replaceAll("\r\n", "\n"), "latin1");
