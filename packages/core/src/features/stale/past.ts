import { posix } from "node:path";
import type { FileChange } from "../../ports/history.js";
import type { Repository, WorkTree } from "../../ports/repository.js";
import { codeText, readCode } from "../../project/files/code.js";
import type { Timeline } from "./timeline.js";

/** Each path's changes, newest first, with their place among all changes. */
export type ChangeIndex = Map<string, (FileChange & { order: number })[]>;

/** What has happened to the code since the oldest baseline. Paths are from the top of the work tree. */
export interface Past {
  repository: Repository;
  tree: WorkTree;
  timeline: Timeline;
  changes: FileChange[];
  byPath: ChangeIndex;
  /** The files that differ from HEAD. */
  dirty: Set<string>;
  /** Uncommitted renames: the new path, by the committed one. */
  moved: Map<string, string>;
  /** With it, only what came after this commit counts. */
  base?: string;
}

export function indexByPath(changes: FileChange[]): ChangeIndex {
  const index: ChangeIndex = new Map();
  for (const [order, change] of changes.entries()) {
    const own = index.get(change.path) ?? [];
    own.push({ ...change, order });
    index.set(change.path, own);
  }
  return index;
}

/** The changes of the file now at `path`, newest first, under its earlier names too. */
export function lineageOf(index: ChangeIndex, path: string, olderThan = -1): FileChange[] {
  const own = (index.get(path) ?? []).filter(({ order }) => order > olderThan);
  const rename = own.findIndex(({ from }) => from !== undefined);
  const { from, order } = own[rename] ?? {};
  return from === undefined ? own : [...own.slice(0, rename + 1), ...lineageOf(index, from, order)];
}

const MOST_COMPARED = 400;

/** Git sees a move that is not staged as a deletion and a new file. This pairs them up by their lines. */
export async function uncommittedMoves(repository: Repository, tree: WorkTree, dirty: string[]) {
  const moves = new Map<string, string>();
  const now = new Map(dirty.slice(0, 10 * MOST_COMPARED).map((path) => [path, readCode(tree, path)]));
  if (![...now.values()].includes("")) return moves;
  const committed = await repository.history.read(
    tree,
    [...now.keys()].map((path) => `HEAD:${path}`),
  );
  const linesOf = (text: string) => new Set(text.split(/\s*\n\s*/).filter(Boolean));
  const added = [...now]
    .filter(([path, text]) => text && !committed.has(`HEAD:${path}`))
    .slice(0, MOST_COMPARED);
  const candidates = added.map(([path, text]) => ({ path, lines: linesOf(text) }));
  for (const [path, text] of now) {
    const old = [...linesOf(text ? "" : codeText(committed.get(`HEAD:${path}`)))];
    const likeness = ({ path: other, lines }: (typeof candidates)[number]) =>
      old.filter((line) => lines.has(line)).length / Math.max(old.length, lines.size) +
      (posix.basename(other) === posix.basename(path) ? 0.1 : 0);
    const [best] =
      old.length > 0
        ? candidates.map((each) => ({ ...each, share: likeness(each) })).sort((a, b) => b.share - a.share)
        : [];
    if (best && best.share >= 0.5) moves.set(path, best.path);
  }
  return moves;
}
