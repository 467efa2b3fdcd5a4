import type { FileChange, History } from "@codealmanac/core";
import { rawPath, runGit } from "@codealmanac/git-snapshot";

// Plumbing throughout: it runs none of the user's diff drivers, and no setting changes its output.

export const changes: History["changes"] = async ({ top }, commits, dirs = []) => {
  if (commits.length === 0) return [];
  const args = ["diff-tree", "--stdin", "-r", "--root", "--raw", "-z", "-M", "-l2000", "--no-abbrev", "--"];
  const input = `${commits.join("\n")}\n`;
  return parseChanges(await runGit(top, [...args, ...dirs.map((dir) => `:(literal)${dir}`)], { input }));
};

/** Reads the output of `diff-tree --stdin --raw -z`. */
export function parseChanges(output: string): FileChange[] {
  const fields = output.split("\0");
  const found: FileChange[] = [];
  let commit = "";
  for (let at = 0; at < fields.length; ) {
    const next = () => rawPath.toText(fields[at++] ?? "");
    const head = next();
    if (!head.startsWith(":")) {
      commit = head;
      continue;
    }
    const [oldMode = "", newMode = "", before, after, status = ""] = head.slice(1).split(" ");
    const from = status.startsWith("R") ? next() : undefined;
    const isFile = (mode: string) => mode.startsWith("100");
    found.push({
      commit,
      from,
      path: next(),
      before: isFile(oldMode) ? before : undefined,
      after: isFile(newMode) ? after : undefined,
    });
  }
  return found;
}

export const read: History["read"] = async ({ top }, wanted) => {
  // A name is a line to Git.
  const names = [...new Set(wanted)].filter((name) => !/[\n\r\0]/.test(name));
  const blobs = new Map<string, Buffer>();
  if (names.length === 0) return blobs;
  const output = await runGit(top, ["cat-file", "--batch"], {
    input: rawPath.fromText(`${names.join("\n")}\n`),
  });
  let at = 0;
  for (const name of names) {
    const end = output.indexOf("\n", at);
    const [, type, size] = /^[0-9a-f]+ (\w+) (\d+)$/.exec(output.slice(at, end)) ?? [];
    at = end + 1;
    if (size === undefined) continue;
    if (type === "blob") blobs.set(name, Buffer.from(output.slice(at, at + Number(size)), "latin1"));
    at += Number(size) + 1;
  }
  return blobs;
};
