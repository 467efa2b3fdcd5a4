// Docs that people keep move about: ARCHITECTURE.md becomes doc/architecture.md, and doc/ becomes docs/. Seen from
// docs/ alone, every passage would date from the last move. Asking Git for the renames of every commit costs too
// much, so it is asked only about the commits in which a page appeared, and the history of each earlier place is added.

import { posix } from "node:path";
import { isAtOrBelow } from "@codealmanac/wiki-format/links";
import type { FileChange } from "../checkout.js";
import { fingerprint, groupBy, remembered } from "../memo.js";
import { isProse } from "../names/file-kinds.js";
import { lineagesIn } from "./origins.js";
import type { Past } from "./past.js";

const MOST_MOVES = 10;

/** What happened to the prose in `folders`, and to `pages` before they came there, newest first. */
export async function changesAcrossMoves(
  past: Past,
  folders: string[],
  pages: string[],
): Promise<FileChange[]> {
  const { ids, numberOf, leadsTo } = await past.timeline();
  // A page may lie among the code, and one whose move is not committed is given by the path that it had before.
  const strays = pages.filter((page) => !folders.some((folder) => isAtOrBelow(folder, page)));
  const places = [...new Set([...folders, ...strays.map(placeOf)])];
  const moves = new Map<string, FileChange[]>();
  const asMove = (change: FileChange) =>
    moves.get(change.commit)?.find(({ path }) => path === change.path) ?? change;
  let changes = await past.changes(ids, { paths: folders.includes(".") ? undefined : places, prose: true });
  for (let round = 0; round < MOST_MOVES; round++) {
    const lineageOf = lineagesIn(changes);
    const arrivals = pages.flatMap((page) => lineageOf(page).find(({ before }) => !before) ?? []);
    const unasked = [...new Set(arrivals.map(({ commit }) => commit))].filter((id) => !moves.has(id));
    for (const entry of await proseMovesIn(past, unasked)) moves.set(...entry);
    const moved = arrivals.map(asMove).flatMap(({ commit, from }) => (from ? { commit, from } : []));
    if (moved.length === 0) break;

    const isKnown = (path: string) => places.some((place) => isAtOrBelow(place, path));
    const outside = moved.filter(({ from }) => !isKnown(from));
    const paths = [...new Set(outside.map(({ from }) => placeOf(from)))].sort();
    const tips = [...new Set(outside.map(({ commit }) => commit))];
    const before = ids.filter((id) => tips.some((tip) => leadsTo(id, tip)));
    const earlier = await past.changes(before, { paths, prose: true });
    changes = [...changes, ...earlier.filter(({ path }) => !isKnown(path))]
      .map(asMove)
      .sort((a, b) => numberOf(b.commit) - numberOf(a.commit));
    places.push(...paths);
  }
  return changes;
}

/** A page's neighbours often moved with it, so its whole folder is read, unless that is the whole tree. */
const placeOf = (path: string) => (path.includes("/") ? posix.dirname(path) : path);

/** The renames of prose in each commit. Only a commit that deletes some prose can have one. */
function proseMovesIn({ memory, checkout }: Past, commits: string[]): Promise<Map<string, FileChange[]>> {
  return remembered<string, FileChange[]>(
    memory,
    commits,
    (commit) => fingerprint("prose moves", commit),
    async (missing, keep) => {
      const prose = (await checkout.changes(missing, {})).filter(({ path }) => isProse(path));
      const deleting = new Set(prose.filter(({ after }) => !after).map(({ commit }) => commit));
      const sides = prose.filter(({ commit, before, after }) => deleting.has(commit) && !(before && after));
      const paths = [...new Set(sides.map(({ path }) => path))];
      const found = await checkout.changes([...deleting], { paths, renames: true });
      const byCommit = groupBy(
        found.filter(({ from }) => from),
        ({ commit }) => commit,
      );
      for (const commit of missing) keep(commit, byCommit.get(commit) ?? []);
    },
  );
}
