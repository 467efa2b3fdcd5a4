import { rmSync } from "node:fs";
import { join } from "node:path";
import { AlmanacError } from "../errors.js";
import { readIfPresent, sameBytes, writeAtomically } from "../files/disk.js";
import { uncommittedInWiki } from "../project/git-project.js";
import { noteOurs, notOurs } from "../state/ledger.js";
import type { Edit } from "./edit.js";
import type { Plan } from "./preflight.js";
import { Hold } from "./tracker.js";

export async function applyEdits({ ports, project }: Plan, edits: Edit[]): Promise<void> {
  const theirs = new Set(notOurs(project, await uncommittedInWiki(ports.repository, project)));
  const paths = edits
    .filter(({ path, before }) => !sameBytes(before, readIfPresent(join(project.root, path))))
    .map(({ path }) => path);
  if (paths.length > 0) {
    const message = "you and the agent changed the same pages, so nothing was applied";
    throw new Hold(new AlmanacError("conflict", message, { hint: "Your text is untouched.", paths }));
  }
  for (const { path, after } of edits) {
    if (after) writeAtomically(join(project.root, path), after);
    else rmSync(join(project.root, path));
  }
  noteOurs(
    project,
    edits.filter(({ path }) => !theirs.has(path)),
  );
}
