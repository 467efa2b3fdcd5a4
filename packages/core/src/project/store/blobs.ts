import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import * as z from "zod";
import type { Edit } from "../../model/edit.js";
import { digest, writeAtomically } from "../files/disk.js";
import { staysInside } from "../files/paths.js";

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

export function storeEdits(dir: string, edits: Edit[]): StoredEdits {
  const store = (bytes: Buffer | undefined) => {
    if (!bytes) return undefined;
    const name = digest(bytes);
    const path = join(dir, "blobs", name);
    if (!existsSync(path)) writeAtomically(path, bytes);
    return name;
  };
  return edits.map((edit) => ({ ...edit, before: store(edit.before), after: store(edit.after) }));
}

export function loadEdits(dir: string, edits: StoredEdits): Edit[] {
  const load = (name: string | undefined) => (name ? readFileSync(join(dir, "blobs", name)) : undefined);
  return edits.map((edit) => ({ ...edit, before: load(edit.before), after: load(edit.after) }));
}
