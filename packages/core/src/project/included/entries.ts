import { posix, win32 } from "node:path";

/** One entry of the setting `include`. */
export interface IncludeEntry {
  written: string;
  /** A path or a glob from the project root, with forward slashes and without its `!`. */
  path: string;
  /** It begins with `!`, and takes pages out again. */
  excepts: boolean;
  /** Why it may not be used, if it may not. */
  fault?: string;
}

export function parseIncludeEntry(written: string): IncludeEntry {
  const typed = written.trim().replaceAll("\\", "/").normalize("NFC");
  const excepts = typed.startsWith("!");
  const bare = excepts ? typed.slice(1) : typed;
  return { written, path: posix.normalize(bare).replace(/(?<=.)\/$/, ""), excepts, fault: faultOf(bare) };
}

/** The config comes with a clone, which must not have us read outside it. */
function faultOf(path: string): string | undefined {
  const parts = path.toLowerCase().split("/");
  if (path === "") return "it is empty";
  if (win32.isAbsolute(path) || /^(?:[a-z]:|~(?:\/|$))/i.test(path))
    return "it is an absolute path; write it from the project root";
  if (parts.includes("..")) return 'it holds ".."; name a place inside the project';
  return parts.includes(".git") ? "it lies in Git's own folder" : undefined;
}
