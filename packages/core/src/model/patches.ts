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

/** A line that a patch shows. */
export interface PatchLine {
  mark: "+" | "-" | " ";
  text: string;
  /** Its number in the new file. A removed line has that of the nearest line that the patch shows of the new file. */
  line: number;
  /** Its number in the old file. An added line has that of the old line after it. */
  oldLine: number;
}

/** The lines of one file's patch, hunk by hunk. */
export function numberedHunks(patch: string): PatchLine[][] {
  const hunks = hunksOf(patch);
  return (hunks ? hunks.split(/\n(?=@@ )/) : []).map((hunk) => {
    const [header = "", ...rows] = hunk.split("\n");
    const [, from, to, count = "1"] = /^@@ -(\d+)\S* \+(\d+)(?:,(\d+))?/.exec(header) ?? [];
    let [oldLine, line] = [Number(from), Number(to)];
    const last = Math.max(line, line + Number(count) - 1);
    return rows.flatMap((row) => {
      const mark = row[0];
      if (mark !== "+" && mark !== "-" && mark !== " ") return [];
      const numbered: PatchLine = { mark, text: row.slice(1), line: Math.min(line, last), oldLine };
      if (mark !== "-") line++;
      if (mark !== "+") oldLine++;
      return numbered;
    });
  });
}

/** The path that a renamed file had, from the top of the work tree. */
export const formerPathOf = (patch: string) => /^renamed from (.*)/.exec(fateOf(patch) ?? "")?.[1];

/** Whether a line of code only brings in names from elsewhere. */
export const isImport = (text: string) => /^\s*(?:import|use|from|#include)\b/.test(text);
