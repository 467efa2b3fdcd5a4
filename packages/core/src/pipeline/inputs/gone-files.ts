import { realpathSync } from "node:fs";
import { dirname, join, parse } from "node:path";
import { ifPresent } from "../../project/files/if-present.js";
import { type Source, sourceId } from "./source.js";

/**
 * Says whether the file behind an earlier source is certainly gone. A label outside the repository lacks the start
 * of its path, so it is tried below each folder above this run's files. The id, which is a digest of the whole
 * path, confirms the place.
 */
export function createGoneTest(root: string, sources: Source[]) {
  const folders = new Set<string>();
  for (const { outsideFolder } of sources) {
    for (let folder = outsideFolder; folder && !folders.has(folder); folder = dirname(folder))
      folders.add(folder);
  }
  return ({ id, label }: { id: string; label: string }): boolean => {
    const hasId = (identity: string) => sourceId(parse(label).name, identity) === id;
    const file = hasId(label) ? join(root, label) : [...folders].map((each) => join(each, label)).find(hasId);
    // A disk that ignores case still opens `a.md` after it has become `A.md`, but gives its real name.
    return file !== undefined && ifPresent(() => realpathSync.native(file)) !== file;
  };
}
