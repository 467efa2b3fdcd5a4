import { join } from "node:path";
import * as z from "zod";
import type { Edit } from "../../model/edit.js";
import { digest, writeAtomically } from "../files/disk.js";
import { readIfPresent } from "../files/if-present.js";
import { staysInside } from "../files/paths.js";
import { damaged } from "./damage.js";

/** Edits as they are stored: `before` and `after` name files in a `blobs/` folder. */
export const storedEditsSchema = z.array(
  z.object({
    path: z.string().refine(staysInside),
    before: z.hash("sha256").optional(),
    after: z.hash("sha256").optional(),
    theirs: z.boolean().optional(),
  }),
);
type StoredEdits = z.output<typeof storedEditsSchema>;

const blobPath = (dir: string, name: string) => join(dir, "blobs", name);

/** A blob is named by the hash of its bytes. Undefined when it is gone, or no longer has those bytes. */
export function readBlob(dir: string, name: string): Buffer | undefined {
  const bytes = readIfPresent(blobPath(dir, name));
  return bytes && digest(bytes) === name ? bytes : undefined;
}

export function storeEdits(dir: string, edits: Edit[]): StoredEdits {
  const store = (bytes: Buffer | undefined) => {
    if (!bytes) return undefined;
    const name = digest(bytes);
    if (!readBlob(dir, name)) writeAtomically(blobPath(dir, name), bytes);
    return name;
  };
  return edits.map((edit) => ({ ...edit, before: store(edit.before), after: store(edit.after) }));
}

/** Throws `state-damaged`, with `wayOut` as its hint, unless every blob is as it was stored. */
export function loadEdits(dir: string, edits: StoredEdits, wayOut: string): Edit[] {
  function load(path: string, name: string | undefined): Buffer | undefined {
    if (!name) return undefined;
    const bytes = readBlob(dir, name);
    if (bytes) return bytes;
    throw damaged(`the stored copy of ${path} is damaged or missing (${blobPath(dir, name)})`, wayOut);
  }
  return edits.map((edit) => ({
    ...edit,
    before: load(edit.path, edit.before),
    after: load(edit.path, edit.after),
  }));
}
