import { join, resolve } from "node:path";
import { isForeign } from "@codealmanac/wiki-format/links";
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
  /** The same for each folder of someone else's, which may be published, and so needs a consent of its own. */
  folders: z.record(z.string(), z.number()).optional(),
  /** Ids of conversations. They are kept out of every wiki of the project. */
  excluded: z.array(z.string()),
});
const choicesFile = storedFile(1, choicesSchema);
type SyncChoices = Omit<z.output<typeof choicesSchema>, "folders">;

/** A repository may hold several projects, and each has its own consent. */
export const syncFile = (project: GitProject, name: string) =>
  join(sharedStateDir(project.tree), "sync", digest(toTreePath(project, ".")).slice(0, 12), name);

const storedChoices = (project: GitProject) =>
  choicesFile.read(syncFile(project, "choices.json")) ?? { excluded: [] };

export function readChoices(project: GitProject): SyncChoices {
  const { sinceMs, folders = {}, excluded } = storedChoices(project);
  return {
    sinceMs: isForeign(project) ? new Map(Object.entries(folders)).get(project.wikiDir) : sinceMs,
    excluded,
  };
}

export function saveChoices(project: GitProject, change: Partial<SyncChoices>): void {
  const stored = storedChoices(project);
  const { sinceMs, excluded } = { ...readChoices(project), ...change };
  const consent = isForeign(project)
    ? sinceMs !== undefined && { folders: { ...stored.folders, [project.wikiDir]: sinceMs } }
    : { sinceMs };
  choicesFile.write(syncFile(project, "choices.json"), { ...stored, ...consent, excluded });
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
