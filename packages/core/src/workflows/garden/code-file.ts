import { lstatSync, readFileSync } from "node:fs";
import { join } from "node:path";

/** No doubt comes from a larger file. */
export const MOST_FILE_BYTES = 8 * 2 ** 20;

/** Undefined for whatever is no plain, readable file within the limit. A page may cite any text at all. */
export function readCodeFile(top: string, path: string): Buffer | undefined {
  try {
    const stats = lstatSync(join(top, path));
    return stats.isFile() && stats.size <= MOST_FILE_BYTES ? readFileSync(join(top, path)) : undefined;
  } catch (error) {
    if (error instanceof Error && "code" in error) return undefined;
    throw error;
  }
}
