import * as z from "zod";
import { AlmanacError } from "../../model/errors.js";
import { storedFile } from "../../project/store/stored-file.js";

const factsSchema = z.object({
  size: z.number(),
  modifiedMs: z.number(),
  /** Absent when the file does not say where it was held. */
  about: z.object({ id: z.string(), agent: z.string(), cwd: z.string() }).optional(),
  /** How much text there is to send from a position on: 0 when it is trivial. */
  unsent: z.object({ from: z.number(), sinceMs: z.number(), bytes: z.number() }).optional(),
});
const cacheFile = storedFile(1, z.object({ notes: z.record(z.string(), factsSchema) }));

/** What was learnt by opening a transcript. It holds while the file is unchanged. */
export type TranscriptFacts = z.output<typeof factsSchema>;

export function readTranscriptCache(path: string): Map<string, TranscriptFacts> {
  try {
    return new Map(Object.entries(cacheFile.read(path)?.notes ?? {}));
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
  if (!same) cacheFile.write(path, { notes: Object.fromEntries(now) });
}
