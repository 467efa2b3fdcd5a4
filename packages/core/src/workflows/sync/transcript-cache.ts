import * as z from "zod";
import { AlmanacError } from "../../model/errors.js";
import { storedFile } from "../../project/store/stored-file.js";

const factsSchema = z.object({
  size: z.number(),
  modifiedMs: z.number(),
  /** Absent when the file does not say where it was held. */
  about: z
    .object({ id: z.string(), agent: z.string(), cwd: z.string(), forkedFrom: z.string().optional() })
    .optional(),
  /** Where it goes on, and how much text there is to send: 0 when it is trivial. It holds while `basis` does. */
  unsent: z.object({ basis: z.string(), from: z.number(), bytes: z.number() }).optional(),
});
const cacheFile = storedFile(2, z.object({ transcripts: z.record(z.string(), factsSchema) }));

/** What was learnt by opening a transcript. It holds while the file is unchanged. */
export type TranscriptFacts = z.output<typeof factsSchema>;

export const readTranscriptCache = (path: string) => readOrRelearn(() => cacheFile.read(path)?.transcripts);

export function readOrRelearn<T>(read: () => Record<string, T> | undefined): Map<string, T> {
  try {
    return new Map(Object.entries(read() ?? {}));
  } catch (error) {
    // All of it can be learnt again.
    if (error instanceof AlmanacError) return new Map();
    throw error;
  }
}

export function writeTranscriptCache(
  path: string,
  before: Map<string, TranscriptFacts>,
  now: Map<string, TranscriptFacts>,
): void {
  const same = before.size === now.size && [...now].every(([file, note]) => before.get(file) === note);
  if (!same) cacheFile.write(path, { transcripts: Object.fromEntries(now) });
}
