// Finds the commit that brought in each passage of a page, by walking back through the page's versions until
// the passage's key is no longer there. A page's last commit would not do: any edit would clear its doubts.
import { decodeText } from "@codealmanac/wiki-format/text";
import type { FileChange } from "../checkout.js";
import { fingerprint, groupBy, remembered } from "../memo.js";
import { createKeyReader, earlierSpellings } from "../passages/keys.js";
import type { Past } from "./past.js";

const MOST_PAGE_BYTES = 4 * 2 ** 20;
/** Bounds the memory that old versions take, and the work that is lost when time runs out. */
const VERSIONS_AT_ONCE = 400;

/** The keys of a page as it is now, and the changes of its file, newest first. */
export interface PageHistory {
  keys: string[];
  citedPaths: string[];
  lineage: FileChange[];
}

/** Gives the changes of the file that is now at a path, newest first, under its earlier names too. */
export function lineagesIn(changes: FileChange[]): (path: string) => FileChange[] {
  const byPath = groupBy(
    changes.map((change, order) => ({ change, order })),
    ({ change }) => change.path,
  );
  function lineageOf(path: string, olderThan = -1): FileChange[] {
    const own = (byPath.get(path) ?? []).filter(({ order }) => order > olderThan);
    const rename = own.find(({ change }) => change.from !== undefined);
    const newer = own
      .filter(({ order }) => order <= (rename?.order ?? Number.POSITIVE_INFINITY))
      .map(({ change }) => change);
    return rename?.change.from ? [...newer, ...lineageOf(rename.change.from, rename.order)] : newer;
  }
  return lineageOf;
}

/** For each page, the commit that brought in each of its keys, in their order. Uncommitted text has none. */
export function originsOf(past: Past, pages: PageHistory[]): Promise<Map<PageHistory, (string | null)[]>> {
  return remembered(
    past.memory,
    pages,
    (page) => fingerprint("origins", page),
    async (missing, keep) => {
      for (const batch of inBatches(missing)) {
        const texts = new Map<string, string>();
        const blobs = batch.flatMap(({ lineage }) =>
          lineage.flatMap(({ before, after }) => [before ?? [], after ?? []].flat()),
        );
        await past.checkout.read([...new Set(blobs)], MOST_PAGE_BYTES, (blob, bytes) =>
          texts.set(blob, decodeText(bytes)?.text ?? ""),
        );
        for (const page of batch) keep(page, trace(page, texts));
      }
    },
  );
}

function inBatches(pages: PageHistory[]): PageHistory[][] {
  let versions = 0;
  return [
    ...groupBy(pages, ({ lineage }) => {
      versions += lineage.length;
      return String(Math.floor(versions / VERSIONS_AT_ONCE));
    }).values(),
  ];
}

function trace({ keys, citedPaths, lineage }: PageHistory, texts: Map<string, string>): (string | null)[] {
  const readKeys = createKeyReader(citedPaths);
  const versions = new Map<string, Set<string>>();
  function keysAt(blob = ""): Set<string> {
    const known = versions.get(blob) ?? readKeys(texts.get(blob) ?? "");
    versions.set(blob, known);
    return known;
  }
  // Each key of the page as it is now, under the spelling that it had at the point reached.
  const asCommitted = earlierSpellings(new Set(keys), keysAt(lineage[0]?.after));
  const traced = new Map(keys.map((key) => [key, asCommitted(key) ?? key]));
  const origins = new Map<string, string>();
  for (const { commit, before, after } of lineage) {
    const spelledBefore = earlierSpellings(keysAt(after), keysAt(before));
    for (const [key, then] of traced) {
      if (!keysAt(after).has(then)) continue;
      const earlier = spelledBefore(then);
      if (earlier !== undefined) traced.set(key, earlier);
      else {
        origins.set(key, commit);
        traced.delete(key);
      }
    }
    if (!before || traced.size === 0) break;
  }
  return keys.map((key) => origins.get(key) ?? null);
}
