/** A changed file, by its path from the top of the work tree: its patch, or why it has none. */
export type FilePatch = { path: string; patch: string } | { path: string; omitted: string };

/** With a plumbing command, these give a patch whose format no setting of the user's changes. */
export const PLAIN_PATCH = ["-p", "-M", "--no-ext-diff", "--no-textconv", "--no-color", "--full-index"];
const ESCAPES: Record<string, string> = { a: "\x07", b: "\b", f: "\f", n: "\n", r: "\r", t: "\t", v: "\v" };

/** Cuts Git's output into one patch for each file. Git must have run with `core.quotePath=false`. */
export function splitPatches(output: string): FilePatch[] {
  // Not the `m` flag: it would take a carriage return inside a file for the start of a line.
  return output
    .split(/\n(?=diff --git |\* Unmerged path )/)
    .filter(Boolean)
    .map(parsePatch);
}

function parsePatch(patch: string): FilePatch {
  const unmerged = /^\* Unmerged path (.*)/.exec(patch)?.[1];
  if (unmerged) return { path: unmerged, omitted: "in conflict" };
  const [first = "", ...header] = patch.split("\n@@", 1).join("").split("\n");
  const renamed = header.find((line) => line.startsWith("rename to "))?.slice("rename to ".length);
  // Short of a rename, the line holds one name twice, which settles where a name with spaces ends.
  const names = first.slice("diff --git ".length);
  const path = renamed ? unquote(renamed) : unquote(names.slice((names.length + 1) / 2)).slice("b/".length);
  const binary = header.some((line) => line.startsWith("Binary files ")) || patch.includes("\0");
  return binary ? { path, omitted: "binary" } : { path, patch: patch.replace(/\nindex .*/, "") };
}

function unquote(name: string): string {
  if (!name.startsWith('"')) return name;
  return name
    .slice(1, -1)
    .replace(/\\([0-7]{3}|.)/g, (_, code: string) =>
      code.length === 3 ? String.fromCharCode(Number.parseInt(code, 8)) : (ESCAPES[code] ?? code),
    );
}
