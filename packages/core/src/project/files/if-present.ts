// Apart from disk.ts, which loads node:crypto: a search needs these, and must not pay for that.
import fs from "node:fs";
import { hasCode } from "../../model/errors.js";

/** Undefined when the thing is not there. Any other failure is thrown. */
export function ifPresent<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch (error) {
    if (hasCode(error, "ENOENT", "ENOTDIR")) return undefined;
    throw error;
  }
}

export const readIfPresent = (path: string): Buffer | undefined => ifPresent(() => fs.readFileSync(path));
