import { posix } from "node:path";
import type { Page } from "@codealmanac/wiki-format";
import { parsePage } from "@codealmanac/wiki-format";
import type { FileChange } from "../../ports/history.js";
import type { Repository } from "../../ports/repository.js";
import { type GitProject, toTreePath } from "../../project/git-project.js";
import { earlierSpelling, keysOf } from "./passages.js";
import { indexByPath, lineageOf } from "./past.js";

/** For each page's path, the commit that brought in each of its keys. Uncommitted text has none. */
export async function findOrigins(
  repository: Repository,
  project: GitProject,
  commits: string[],
  pages: Page[],
  /** From the top of the work tree: each moved file's new path, by its committed one. */
  moved: Map<string, string>,
): Promise<Map<string, Map<string, string>>> {
  const { history } = repository;
  // Both layouts, since a wiki may have moved from one to the other.
  const dirs = [".almanac", "almanac"].map((dir) => toTreePath(project, dir));
  const changes = indexByPath(await history.changes(project.tree, commits, dirs));
  const committedAs = new Map([...moved].map(([old, now]) => [now, old]));
  const prefix = toTreePath(project, ".");
  const lineages = pages.map((page) => {
    const path = posix.join(prefix, page.path);
    return { page, lineage: lineageOf(changes, committedAs.get(path) ?? path) };
  });

  const origins = new Map<string, Map<string, string>>();
  for (let at = 0; at < lineages.length; at += PAGES_AT_ONCE) {
    const batch = lineages.slice(at, at + PAGES_AT_ONCE);
    const names = batch.flatMap(({ lineage }) =>
      lineage.flatMap(({ before, after }) => [before ?? [], after ?? []].flat()),
    );
    const blobs = await history.read(project.tree, names);
    for (const { page, lineage } of batch) origins.set(page.path, originsIn(project, page, lineage, blobs));
  }
  return origins;
}

/** Bounds the memory that old versions take. */
const PAGES_AT_ONCE = 1000;

function originsIn(project: GitProject, page: Page, lineage: FileChange[], blobs: Map<string, Buffer>) {
  const versions = new Map<string | undefined, Set<string>>([[undefined, new Set()]]);
  function keysAt(blob: string | undefined): Set<string> {
    const known =
      versions.get(blob) ?? keysOf(parsePage(project, page.path, blobs.get(blob ?? "") ?? Buffer.alloc(0)));
    versions.set(blob, known);
    return known;
  }
  // Each key of the page as it is now, under the spelling that it had at the point reached.
  const traced = new Map<string, string>();
  const current = keysOf(page);
  for (const key of current) traced.set(key, earlierSpelling(key, current, keysAt(lineage[0]?.after)) ?? key);
  const origins = new Map<string, string>();
  for (const { commit, before, after } of lineage) {
    for (const [key, then] of traced) {
      if (!keysAt(after).has(then)) continue;
      const earlier = earlierSpelling(then, keysAt(after), keysAt(before));
      if (earlier === undefined) {
        origins.set(key, commit);
        traced.delete(key);
      } else traced.set(key, earlier);
    }
    if (!before || traced.size === 0) break;
  }
  return origins;
}
