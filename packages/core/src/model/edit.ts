import type { ProjectPath } from "./paths.js";
import type { Change } from "./run.js";

/** One file's bytes before and after. A side that is absent means that there is no file. */
export interface Edit {
  path: ProjectPath;
  before?: Buffer;
  after?: Buffer;
  /** The file holds uncommitted work of the user's as well. */
  theirs?: boolean;
}

export function changeOf({ path, before, after }: Edit): Change {
  if (!after) return { path, kind: "deleted" };
  return { path, kind: before ? "modified" : "added" };
}
