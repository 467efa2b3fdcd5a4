import { win32 } from "node:path";

/** The arguments with which Codex starts its sandbox and does nothing in it. */
export function probeArguments(): string[] {
  // Windows has no `true`. Its shell is named in full, since a bare name could find a repository's own cmd.exe.
  const shell = win32.join(process.env.SystemRoot ?? "C:\\Windows", "System32", "cmd.exe");
  const doNothing = process.platform === "win32" ? [shell, "/d", "/c", "exit", "0"] : ["true"];
  return ["sandbox", "-P", ":read-only", "--", ...doNothing];
}
