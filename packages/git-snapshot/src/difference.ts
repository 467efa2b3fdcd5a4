import { ABSENT, type Fingerprint, LINK_MODE } from "./fingerprint.js";
import { runGit } from "./git.js";
import { rawPath } from "./raw-path.js";
import type { Snapshot } from "./snapshot.js";

/** The files whose content, mode or existence differs: sorted, and relative to the work tree's top. */
export async function changedPaths(before: Snapshot, after: Snapshot): Promise<string[]> {
  if (before.top !== after.top) {
    throw new TypeError(`expected two snapshots of one work tree, got ${before.top} and ${after.top}`);
  }
  return [...new Set(await compare(before, after))].map(rawPath.toText).sort();
}

async function compare(before: Snapshot, after: Snapshot): Promise<string[]> {
  const paths = new Set([...before.files.keys(), ...after.files.keys(), ...(await committed(before, after))]);
  const [was, now] = await Promise.all([statesOf(before, paths), statesOf(after, paths)]);
  let keepsModes: boolean | undefined;
  const changed: string[] = [];
  for (const path of paths) {
    const a = was.get(path) ?? ABSENT;
    const b = now.get(path) ?? ABSENT;
    const bothRead = a.bytes !== undefined && b.bytes !== undefined;
    if (bothRead ? a.bytes !== b.bytes : a.blob !== b.blob) changed.push(path);
    else if (a.mode !== b.mode) {
      const onlyExecutableBit = a.blob !== undefined && a.mode !== LINK_MODE && b.mode !== LINK_MODE;
      keepsModes ??= await recordsModes(after.top);
      if (bothRead || keepsModes || !onlyExecutableBit) changed.push(path);
    }
  }
  for (const folder of new Set([...before.nested.keys(), ...after.nested.keys()])) {
    const a = before.nested.get(folder);
    const b = after.nested.get(folder);
    // A repository that is gone took its commits with it, so its folder stands for its files.
    if (!b) changed.push(folder);
    else {
      const inside = await compare(a ?? { top: b.top, files: new Map(), nested: new Map() }, b);
      for (const path of inside) changed.push(`${folder}/${path}`);
    }
  }
  return changed;
}

async function recordsModes(top: string): Promise<boolean> {
  return (await runGit(top, ["config", "--bool", "core.fileMode"], { allowExit: 1 })).trim() !== "false";
}

/** The paths that differ between the two commits. */
async function committed({ commit: from }: Snapshot, { commit: to, top }: Snapshot): Promise<string[]> {
  if (from === to) return [];
  const commits = [from, to].filter((commit) => commit !== undefined);
  const command = commits.length === 2 ? ["diff-tree", "--no-renames"] : ["ls-tree"];
  return (await runGit(top, [...command, "-r", "-z", "--name-only", ...commits])).split("\0").slice(0, -1);
}

/** A file that the snapshot does not list was as its commit has it. */
async function statesOf(snapshot: Snapshot, paths: Set<string>): Promise<ReadonlyMap<string, Fingerprint>> {
  const { top, commit, files } = snapshot;
  if (!commit || paths.size === files.size) return files;
  const states = new Map(files);
  const tree = await runGit(top, ["ls-tree", "-r", "-z", commit]);
  for (const [, mode = "", blob, path = ""] of tree.matchAll(/(?<=^|\0)(\d+) blob (\w+)\t([^\0]+)/g)) {
    if (paths.has(path) && !files.has(path)) states.set(path, { mode, blob });
  }
  return states;
}
