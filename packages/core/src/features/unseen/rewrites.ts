// Knows a change again after a rebase or a squash has given it another id.
//
// A commit's fingerprint is the sum of the hashes of the lines that it adds, less those of the lines that it removes.
// It does not depend on where the lines stand, so a rebase keeps it. And it adds up:
//
//   A: +"five"           hash(five)
//   B: -"five" +"nine"   hash(nine) - hash(five)
//   A and B, squashed    hash(nine)
//
// A revert that is itself reverted has the first commit's fingerprint too, so a match needs a second sign: the same
// author's time, or that the commit brings the file of the position which names the old commits.

import { hunksOf } from "../../model/patches.js";
import type { PatchedFile } from "../../ports/commit-log.js";
import type { SeenCommit, SeenFile } from "../../project/seen-files.js";

const add = (a: number, b: number) => (a + b) >>> 0;

/** FNV-1a, and then a shift that mixes the high bits in, since sums of raw FNV hashes cancel for similar lines. */
function hashOf(line: string, from: number): number {
  let hash = 0x811c9dc5;
  for (let at = from; at < line.length; at++) hash = Math.imul(hash ^ line.charCodeAt(at), 0x01000193);
  hash = Math.imul(hash ^ (hash >>> 15), 0x2c1b3c6d);
  return hash ^ (hash >>> 13);
}

export function fingerprintOf(files: PatchedFile[]): number {
  let sum = 0;
  for (const file of files) {
    for (const line of "patch" in file ? hunksOf(file.patch).split("\n") : []) {
      if (line.startsWith("+")) sum = add(sum, hashOf(line, 1));
      else if (line.startsWith("-")) sum = add(sum, -hashOf(line, 1));
    }
  }
  return sum;
}

/** Gives a test of whether a commit only repeats what `rewritten` names. `paths` are the files that it changes. */
export function createRewriteTest(rewritten: SeenFile[]): (commit: SeenCommit, paths: string[]) => boolean {
  const byPath = new Map(rewritten.map(({ path, commits }) => [path, commits]));
  const inOrder = [
    ...new Map(rewritten.flatMap(({ commits }) => commits).map((each) => [each.id, each])).values(),
  ]
    .filter(({ fingerprint }) => fingerprint !== 0)
    .sort((a, b) => a.time - b.time);
  const times = new Set(inOrder.map(({ time }) => time));

  function isSquashWithPosition({ fingerprint }: SeenCommit, paths: string[]): boolean {
    const squashed = new Map(
      paths.flatMap((path) => byPath.get(path) ?? []).map((each) => [each.id, each.fingerprint]),
    );
    return [...squashed.values()].reduce(add, 0) === fingerprint;
  }

  /** A rebase keeps a commit's time, and gives several that it squashes the time of the first. */
  function isRebased({ time, fingerprint }: SeenCommit): boolean {
    if (!times.has(time)) return false;
    const sums = new Set<number>();
    let sum = 0;
    for (const old of inOrder) {
      if (old.time === time) sums.add(sum);
      sum = add(sum, old.fingerprint);
      if (sums.has(add(sum, -fingerprint))) return true;
    }
    return false;
  }

  return (commit, paths) =>
    commit.fingerprint !== 0 && (isRebased(commit) || isSquashWithPosition(commit, paths));
}
