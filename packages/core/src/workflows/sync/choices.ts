import { join, resolve } from "node:path";
import * as z from "zod";
import { AlmanacError } from "../../model/errors.js";
import { digest } from "../../project/files/disk.js";
import { type GitProject, toTreePath } from "../../project/git-project.js";
import { sharedStateDir } from "../../project/state-folders.js";
import { storedFile } from "../../project/store/stored-file.js";

const SHORTEST_PREFIX = 6;

const choicesSchema = z.object({
  /** Set once the user has agreed to sync. Nothing said before it is sent. */
  sinceMs: z.number().optional(),
  /** Ids of conversations. */
  excluded: z.array(z.string()),
});
const choicesFile = storedFile(1, choicesSchema);
type SyncChoices = z.output<typeof choicesSchema>;

/** A repository may hold several projects, and each has its own consent. */
export const syncFile = (project: GitProject, name: string) =>
  join(sharedStateDir(project.tree), "sync", digest(toTreePath(project, ".")).slice(0, 12), name);

export const readChoices = (project: GitProject): SyncChoices =>
  choicesFile.read(syncFile(project, "choices.json")) ?? { excluded: [] };

export function saveChoices(project: GitProject, change: Partial<SyncChoices>): void {
  choicesFile.write(syncFile(project, "choices.json"), { ...readChoices(project), ...change });
}

/** A name that fits nothing is refused: a typo must not send what was meant to stay private. */
export function idsNamed(name: string, cwd: string, conversations: { id: string; path: string }[]): string[] {
  const fits = ({ id, path }: { id: string; path: string }) =>
    path === resolve(cwd, name) || id === name || (name.length >= SHORTEST_PREFIX && id.startsWith(name));
  const ids = conversations.filter(fits).map(({ id }) => id);
  if (ids.length > 0) return ids;
  throw new AlmanacError("conversation-not-found", `"${name}" is no conversation, so nothing was sent`, {
    hint: "Give --exclude a path or an id from: codealmanac sync --dry-run",
  });
}
