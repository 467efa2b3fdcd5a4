/** One file's patch without Git's header. It is empty for a file that is only renamed, or has only a new mode. */
export function hunksOf(patch: string): string {
  const start = patch.indexOf("\n@@");
  return start < 0 ? "" : patch.slice(start + 1);
}

/** "added", "deleted" or "renamed from PATH". Undefined for a file that is only edited. */
export function fateOf(patch: string): string | undefined {
  const header = patch.slice(0, patch.length - hunksOf(patch).length);
  const from = /\nrename from (.*)/.exec(header)?.[1];
  if (from) return `renamed from ${from}`;
  if (header.includes("\nnew file mode ")) return "added";
  return header.includes("\ndeleted file mode ") ? "deleted" : undefined;
}

/** The lines that the hunks show of the file before (`-`) or after (`+`), without their marks. */
export function sideOfHunks(hunks: string, side: "-" | "+"): string[] {
  return hunks
    .split("\n")
    .flatMap((line) => (line.startsWith(side) || line.startsWith(" ") ? line.slice(1) : []));
}
