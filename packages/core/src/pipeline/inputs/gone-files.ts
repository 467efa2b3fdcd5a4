import { realpathSync } from "node:fs";
import { dirname, isAbsolute, join } from "node:path";
import { ifPresent } from "../../project/files/if-present.js";
import { FILE_PATH, type FileSource, fileIds } from "./file-identity.js";

/**
 * Says whether the file behind an earlier source is certainly gone. A label outside the repository lacks the start
 * of its path, so it is tried below each folder above this run's files. The id, which is a digest of the whole
 * path, confirms the place.
 */
export function createGoneTest(root: string, sources: FileSource[]) {
  const folders = new Set<string>();
  for (const { [FILE_PATH]: path = "" } of sources) {
    if (!isAbsolute(path)) continue;
    for (let folder = dirname(path); !folders.has(folder); folder = dirname(folder)) folders.add(folder);
  }
  return ({ id, label }: { id: string; label: string }): boolean => {
    const hasId = (path: string) => Object.values(fileIds(path)).includes(id);
    const file = hasId(label) ? join(root, label) : [...folders].map((each) => join(each, label)).find(hasId);
    // A disk that ignores case still opens `a.md` after it has become `A.md`, but gives its real name.
    return file !== undefined && ifPresent(() => realpathSync.native(file)) !== file;
  };
}
