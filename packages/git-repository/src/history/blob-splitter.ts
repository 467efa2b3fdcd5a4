import { AlmanacError } from "@codealmanac/core";

export class TooLarge extends Error {}

/**
 * Gives a function to feed with the output of `git cat-file --batch`, which is a line "ID TYPE SIZE", the bytes and a
 * line break for each object. Objects of another type go by unread. At one over `maxBytes` it throws `TooLarge`.
 */
export function blobSplitter(
  maxBytes: number,
  receive: (id: string, bytes: Buffer) => void,
  wantedType = "blob",
): (chunk: Buffer) => void {
  // One buffer serves them all, so that a hundred megabytes of history leave no garbage.
  let buffer = Buffer.alloc(0);
  let header = "";
  let object: { id: string; size: number; isWanted: boolean; filled: number } | undefined;

  function begin(line: string) {
    const [id = "", type, size] = line.split(" ");
    if (size === undefined) {
      throw new AlmanacError("git-failed", `the repository lacks the object ${id}`, {
        hint: "Check it with: git fsck",
      });
    }
    if (Number(size) > maxBytes) throw new TooLarge(`the object ${id} has ${size} bytes`);
    const isWanted = type === wantedType;
    if (isWanted && buffer.length <= Number(size)) buffer = Buffer.allocUnsafe(2 * Number(size) + 1);
    return { id, size: Number(size), isWanted, filled: 0 };
  }

  return (chunk) => {
    for (let at = 0; at < chunk.length; ) {
      if (!object) {
        const end = chunk.indexOf(10, at);
        header += chunk.toString("latin1", at, end === -1 ? undefined : end);
        if (end === -1) return;
        [object, header, at] = [begin(header), "", end + 1];
      }
      const taken = Math.min(chunk.length - at, object.size + 1 - object.filled);
      if (object.isWanted) chunk.copy(buffer, object.filled, at, at + taken);
      object.filled += taken;
      at += taken;
      if (object.filled <= object.size) return;
      if (object.isWanted) receive(object.id, buffer.subarray(0, object.size));
      object = undefined;
    }
  };
}
