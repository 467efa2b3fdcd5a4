// Which file a source came from. An id has only six digits of a digest, so among many files named `index.md`, two can
// have the same. The file that the wiki met first keeps that short id, and the other has a long one in every run.
import { parse } from "node:path";
import { digest } from "../../project/files/disk.js";
import { type Source, sourceId } from "./source.js";

/** As a symbol, the key stays in a copy of the source, and out of its JSON and its public type. */
export const FILE_PATH = Symbol("file path");

export interface FileSource extends Source {
  /** From the project root, or absolute for a file outside the repository. No agent or page is told of it. */
  [FILE_PATH]?: string;
}

export function fileIds(path: string): { short: string; long: string } {
  const short = sourceId(parse(path).name, path);
  return { short, long: `${short}-${digest(path).slice(6, 12)}` };
}

/** What a run's record keeps of the file, in place of a path that may be private. */
export function fileDigest({ [FILE_PATH]: path }: FileSource): string | undefined {
  return path === undefined ? undefined : digest(path);
}

export const withId = (source: FileSource, id: string): FileSource => ({
  ...source,
  origin: { ...source.origin, id },
});

/** Gives each file the id that it had in `earlier` runs, and a new file none that another file has had. */
export function withLastingIds(sources: FileSource[], earlier: { id: string; file?: string }[]): Source[] {
  const holders = new Map(earlier.flatMap(({ id, file }) => (file ? [[id, file] as const] : [])));
  return sources.map((source) => {
    const path = source[FILE_PATH];
    if (path === undefined) return source;
    const { short, long } = fileIds(path);
    // A name that held a secret has been given another id.
    if (![short, long].includes(source.origin.id)) return source;
    if (holders.has(long)) return withId(source, long);
    if (!holders.has(short)) return source;
    return withId(source, holders.get(short) === fileDigest(source) ? short : long);
  });
}
