import type { Edit } from "../model/edit.js";
import type { Repository } from "../ports/repository.js";
import { sameBytes, withLineFeeds } from "../project/files/disk.js";
import { readTarget } from "../project/files/target.js";

/** An edit whose `before` is the file as it is now. */
export interface Merged extends Edit {
  /** With `markers`, `after` holds both versions between conflict markers. */
  conflict?: "markers" | "unmergeable";
}

const EMPTY = Buffer.alloc(0);
const plain = (bytes: Buffer | undefined) => bytes && withLineFeeds(bytes);

export const sameText = (a: Buffer | undefined, b: Buffer | undefined) => sameBytes(plain(a), plain(b));

/** Lays `edit` over whatever has become of its file since `before`. */
export async function mergeEdit(repository: Repository, root: string, edit: Edit): Promise<Merged> {
  const now = readTarget(root, edit.path);
  if (now === "blocked") return { path: edit.path, conflict: "unmergeable" };
  const result = (after: Buffer | undefined): Merged => ({ ...edit, before: now, after });
  if (sameBytes(now, edit.before)) return result(edit.after);
  if (sameText(now, edit.after)) return result(now);
  if (sameText(now, edit.before)) return result(withEndingsOf(now, edit.after));

  const ours = plain(now) ?? EMPTY;
  const versions = { base: plain(edit.before) ?? EMPTY, ours, theirs: plain(edit.after) ?? EMPTY };
  const { bytes, conflicted } = await repository.merge(versions);
  if (!conflicted && now && edit.after) return result(withEndingsOf(now, bytes));
  const marked = conflicted && !bytes.equals(ours);
  return {
    ...result(marked ? withEndingsOf(now, bytes) : now),
    conflict: marked ? "markers" : "unmergeable",
  };
}

/** A file whose every line ends in CRLF stays so, whatever an agent wrote. */
export function withEndingsOf(model: Buffer | undefined, bytes: Buffer | undefined): Buffer | undefined {
  const text = model?.toString("latin1") ?? "";
  if (!bytes || bytes.includes(0) || !text.includes("\r\n") || /(?<!\r)\n/.test(text)) return bytes;
  return Buffer.from(bytes.toString("latin1").replace(/\r?\n/g, "\r\n"), "latin1");
}
