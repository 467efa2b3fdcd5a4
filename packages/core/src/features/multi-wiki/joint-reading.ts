// What `search` and `context` need to read several wikis as one.
import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { cleanFilePath } from "@codealmanac/wiki-format/links";
import type { TermCounts } from "../../ports/page-index.js";
import { realPath } from "../../project/files/paths.js";
import { type OpenedWiki, openWiki } from "../../read/open.js";
import { forEachWiki } from "./scope.js";
import type { ChosenWiki, StartingPoint } from "./wikis.js";

/**
 * Opens the wikis, and counts the terms of `text` over all of them. By its own counts, a wiki of three pages would find
 * no word rare, and a large one would find a word rare that another is full of.
 */
export async function openTogether(
  start: StartingPoint,
  wikis: ChosenWiki[],
  text: string,
): Promise<{ opened: (ChosenWiki & { open: OpenedWiki })[]; counts: TermCounts }> {
  const counts: TermCounts = { pages: 0, holders: new Map() };
  const opened = await forEachWiki(start, wikis, async (wiki) => {
    const open = await openWiki(wiki.ports, wiki.cwd);
    const own = text.trim()
      ? await wiki.ports.index.read(open, (view) => view.countTerms?.({ text }))
      : undefined;
    counts.pages += own?.pages ?? 0;
    for (const [term, pages] of own?.holders ?? [])
      counts.holders.set(term, (counts.holders.get(term) ?? 0) + pages);
    return { ...wiki, open };
  });
  return { opened, counts };
}

/** The file that a typed path means: as seen from `cwd`, or else from the root of the command's own project. */
export function absolutePathOf({ cwd, project }: StartingPoint, typed: string): string {
  const path = cleanFilePath(typed);
  const [fromCwd, fromRoot] = [resolve(cwd, path), resolve(project.root, path)];
  return realPath(!existsSync(fromCwd) && existsSync(fromRoot) ? fromRoot : fromCwd);
}

/**
 * A typed path as one wiki must be given it. `src/app.ts` is one file, and not that of every package, but a bare name
 * that is no file here means every file of that name in the work tree.
 */
export function pathFor(start: StartingPoint, wiki: ChosenWiki, typed: string): string {
  const path = absolutePathOf(start, typed);
  const isBareName = !/[\\/]/.test(typed) && !existsSync(path);
  return wiki.isOwn || (isBareName && !wiki.isAdded) ? typed : path;
}
