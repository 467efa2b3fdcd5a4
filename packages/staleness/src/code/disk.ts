import { lstatSync, readFileSync } from "node:fs";
import { join } from "node:path";

/** A larger file is data, and is not compared. */
export const MOST_FILE_BYTES = 8 * 2 ** 20;

export const isBinary = (bytes: Uint8Array) => bytes.subarray(0, 8000).includes(0);

/** `skipped` is a link, a device or a file over the limit. `unreadable` is one that the system refuses. */
export type DiskState = "file" | "folder" | "absent" | "skipped" | "unreadable";

const ABSENT = ["ENOENT", "ENOTDIR", "ENAMETOOLONG", "ERR_INVALID_ARG_VALUE"];

function stateAfter(error: unknown): "absent" | "unreadable" {
  if (!(error instanceof Error && "code" in error)) throw error;
  return ABSENT.includes(String(error.code)) ? "absent" : "unreadable";
}

export function stateOnDisk(top: string, path: string): DiskState {
  try {
    const stats = lstatSync(join(top, path), { throwIfNoEntry: false });
    if (!stats) return "absent";
    if (stats.isDirectory()) return "folder";
    return stats.isFile() && stats.size <= MOST_FILE_BYTES ? "file" : "skipped";
  } catch (error) {
    return stateAfter(error);
  }
}

/** The file's bytes, or why there are none. */
export function readFromDisk(top: string, path: string): Buffer | Exclude<DiskState, "file"> {
  const state = stateOnDisk(top, path);
  try {
    return state === "file" ? readFileSync(join(top, path)) : state;
  } catch (error) {
    return stateAfter(error);
  }
}

/** The bytes of a plain, readable text file that is within the limit. A page may cite any text at all as `path`. */
export function readCodeFile(top: string, path: string): Buffer | undefined {
  const bytes = readFromDisk(top, path);
  return typeof bytes === "string" || isBinary(bytes) ? undefined : bytes;
}
