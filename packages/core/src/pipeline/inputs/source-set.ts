import { AlmanacError } from "../../model/errors.js";
import { LIMITS, megabytes } from "../../model/limits.js";
import { digest } from "../../project/files/disk.js";
import { FILE_PATH, type FileSource, fileIds, withId } from "./file-identity.js";
import { tooManyFiles } from "./folder.js";
import type { Source } from "./source.js";
import { tooLarge } from "./text.js";

/** Gathers a run's sources, each once. `add` throws as soon as they pass a limit. */
export function createSourceSet() {
  const sources = new Map<string, Source>();
  let size = 0;
  function add(given: FileSource): void {
    const holder = sources.get(given.origin.id);
    const source = holder ? withId(given, idBeside(holder, given)) : given;
    const bytes = Buffer.byteLength(source.text);
    if (bytes > LIMITS.sourceBytes) throw tooLarge(source.label);
    if (!sources.has(source.origin.id)) size += bytes;
    sources.set(source.origin.id, source);
    if (sources.size > LIMITS.sourceCount) throw tooManyFiles();
    if (size <= LIMITS.totalSourceBytes) return;
    const message = `the inputs are over ${megabytes(LIMITS.totalSourceBytes)} together, the limit for a run`;
    throw new AlmanacError("input-too-large", message, { hint: "Ingest them in smaller groups." });
  }
  return { add, all: () => [...sources.values()] };
}

/** The id for a source whose own is taken by `holder`. It stays the same if the two are one source. */
function idBeside(holder: FileSource, source: FileSource): string {
  const { [FILE_PATH]: path, origin, label, text } = source;
  if (path !== undefined) return path === holder[FILE_PATH] ? origin.id : fileIds(path).long;
  const isSame = holder.label === label || holder.text === text;
  return isSame ? origin.id : `${origin.id}-${digest(label).slice(0, 6)}`;
}
