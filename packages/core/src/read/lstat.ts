import { lstatSync, type Stats } from "node:fs";

export type FileState = Pick<Stats, "mode" | "size" | "ino" | "mtimeMs" | "ctimeMs">;
/** Undefined when nothing is there. */
type Lstat = (file: string) => FileState | undefined;

const FIELDS = ["mode", "size", "ino", "mtimeMs", "ctimeMs"] as const;
const MAY_BE_GONE = { throwIfNoEntry: false };
const documented: Lstat = (file) => lstatSync(file, MAY_BE_GONE);

/**
 * Node 20 makes four dates for each `lstatSync`, which nearly doubles the cost of a sweep; later releases
 * do not. So there the call beneath it is used, provided that the two agree about the folder `probe`.
 */
export function quickestLstat(probe: string): Lstat {
  if (!process.version.startsWith("v20.") || process.platform === "win32") return documented;
  try {
    const raw = rawLstat();
    if (!raw || raw(`${probe}/.absent`)) return documented;
    const [ours, theirs] = [raw(probe), documented(probe)];
    return ours && FIELDS.every((field) => ours[field] === theirs?.[field]) ? raw : documented;
  } catch {
    // Node's permission model refuses the binding. Any other fault will meet the sweep too.
    return documented;
  }
}

function rawLstat(): Lstat | undefined {
  const binding: unknown = Reflect.get(process, "binding");
  // Under --pending-deprecation it has another name, and would print a warning.
  if (typeof binding !== "function" || binding.name !== "binding") return undefined;
  const fs: {
    lstat(file: string, bigint: false, request: undefined, throws: false): Float64Array | undefined;
  } = binding("fs");
  return (file) => {
    const values = fs.lstat(file, false, undefined, false);
    return (
      values && {
        mode: Number(values[1]),
        ino: Number(values[7]),
        size: Number(values[8]),
        mtimeMs: Number(values[12]) * 1000 + Number(values[13]) / 1e6,
        ctimeMs: Number(values[14]) * 1000 + Number(values[15]) / 1e6,
      }
    );
  };
}
