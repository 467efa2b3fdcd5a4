import { AlmanacError } from "../../model/errors.js";
import { LIMITS, megabytes } from "../../model/limits.js";
import { digest } from "../../project/files/disk.js";
import { tooManyFiles } from "./folder.js";
import type { Source } from "./source.js";
import { tooLarge } from "./text.js";

/** Gathers a run's sources, each once. `add` throws as soon as they pass a limit. */
export function createSourceSet() {
  const sources = new Map<string, Source>();
  let size = 0;
  function add(given: Source): void {
    // An id has only six digits of a digest, so among many files named `index.md`, two can have the same.
    const holder = sources.get(given.origin.id);
    const clashes = holder && holder.label !== given.label && holder.text !== given.text;
    const id = clashes ? `${given.origin.id}-${digest(given.label).slice(0, 6)}` : given.origin.id;
    const source = { ...given, origin: { ...given.origin, id } };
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
