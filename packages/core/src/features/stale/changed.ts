import { codeText, isCode, readCode } from "../../project/files/code.js";
import { definitionsAround } from "./definitions.js";
import { compareCode, excerptOfChange } from "./difference.js";
import type { DatedPage, Evidence } from "./model.js";
import { lineageOf, type Past } from "./past.js";
import type { Baseline } from "./timeline.js";

/** One file's way from an old blob to a newer one, or, with no `after`, to the work tree. */
interface Stretch {
  path: string;
  before: string;
  after?: string;
  commit?: string;
}

/** A claim that a stretch may bear on: a name, or else cited lines. */
interface Watch {
  page: DatedPage["page"];
  line: number;
  stretch: Stretch;
  name?: string;
  plain?: boolean;
  ranges?: [number, number][];
}

const MOST_FILES_OF_A_FOLDER = 50;

/** Cited files in which changed lines hold the page's names, lie in their definitions, or lie in a cited range. */
export async function changedCode(
  past: Past,
  pages: DatedPage[],
  skip: Set<string>,
  withDiffs: boolean,
): Promise<Evidence[]> {
  const watches = pages.flatMap((page) => watchesOf(past, page, skip));
  const byStretch = groupBy(watches, ({ stretch }) => `${stretch.before} ${stretch.after ?? stretch.path}`);
  const stretches = [...byStretch.values()].map(([{ stretch }]) => stretch);
  const blobs = await past.repository.history.read(
    past.tree,
    stretches.flatMap(({ before, after }) => [before, after ?? []].flat()),
  );
  const pagesNaming = groupBy(
    pages.flatMap(({ passages }) => [
      ...new Set(passages.flatMap(({ names }) => names.map(({ name }) => name))),
    ]),
    String,
  );

  return [...byStretch.values()].flatMap((group) => {
    const { path, before, after, commit } = group[0].stretch;
    const old = codeText(blobs.get(before));
    const now = after ? codeText(blobs.get(after)) : readCode(past.tree, path);
    if (old === now || !group.some(({ name }) => name === undefined || old.includes(name))) return [];
    const touches = touchesOf(path, old, now);
    return [...groupBy(group, ({ page }) => page.path).values()].flatMap((own): Evidence[] => {
      const hits = own
        .map((watch) => ({ ...watch, lines: touches(watch) }))
        .filter(({ lines }) => lines.length > 0);
      const [first] = hits;
      if (!first) return [];
      // A name that many pages use says little about this one.
      const rarity = (name = "") => 1 / Math.sqrt(pagesNaming.get(name)?.length ?? 1);
      const weights = new Map(
        hits.map(({ name, lines }) => [name, Math.log2(1 + lines.length) * rarity(name)]),
      );
      const weight = [...weights.values()].reduce((sum, each) => sum + each, 0);
      const identifiers = [...weights.keys()].filter((name) => name !== undefined);
      const lines = new Set(hits.flatMap((hit) => hit.lines));
      const diff = withDiffs
        ? excerptOfChange(old, now, (_, side, line) => lines.has(`${side} ${line}`))
        : undefined;
      const { page, line } = first;
      return [
        { page, kind: "code-changed", target: path, file: path, line, commit, identifiers, diff, weight },
      ];
    });
  });
}

function watchesOf(past: Past, { page, passages, citations }: DatedPage, skip: Set<string>): Watch[] {
  return citations.flatMap(({ path: cited, line, ranges, baseline }) => {
    const files = skip.has(cited) ? [] : filesAt(past, cited);
    return files.flatMap((path) => [
      ...(baseline && ranges.length > 0 ? stretchesOf(past, path, baseline) : []).map((stretch) => ({
        page,
        line,
        stretch,
        ranges,
      })),
      ...passages.flatMap((passage) =>
        stretchesOf(past, path, passage.baseline).flatMap((stretch) =>
          passage.names.map((named) => ({ page, stretch, ...named })),
        ),
      ),
    ]);
  });
}

function filesAt({ byPath, dirty }: Past, cited: string): string[] {
  if (!cited.endsWith("/")) return isCode(cited) ? [cited] : [];
  const below = [...new Set([...dirty, ...byPath.keys()])].filter(
    (path) => path.startsWith(cited) && isCode(path),
  );
  return below.slice(0, MOST_FILES_OF_A_FOLDER);
}

/** What the writer at `baseline` cannot have known of this file. */
function stretchesOf(
  { timeline, byPath, dirty, moved, base }: Past,
  path: string,
  baseline: Baseline,
): Stretch[] {
  const committedAs = [...moved].find(([, now]) => now === path)?.[0] ?? path;
  const lineage = lineageOf(byPath, committedAs);
  const news = lineage.filter(
    ({ commit }) => timeline.isNews(commit, baseline) && !(base && timeline.leadsTo(commit, base)),
  );
  const start = base && timeline.leadsTo(baseline.commit, base) ? base : baseline.commit;
  // A rebase, or a late commit of the page, puts commits before it that it never saw.
  const stretches: Stretch[] = news.flatMap(({ commit, before, after }) =>
    before && after && timeline.leadsTo(commit, start) ? [{ path, before, after, commit }] : [],
  );
  const later = lineage.filter(({ commit }) => !timeline.leadsTo(commit, start));
  const uncommitted = dirty.has(path) && !baseline.inWorkTree;
  if (!uncommitted && !later.some((change) => news.includes(change))) return stretches;
  const then = later.findLast(({ from }) => from)?.from ?? committedAs;
  return [
    ...stretches,
    { path, before: `${start}:${then}`, commit: uncommitted ? undefined : news[0]?.commit },
  ];
}

/** Gives the changed lines that bear on a claim, each as "side line". */
function touchesOf(path: string, old: string, now: string): (watch: Watch) => string[] {
  const sides = compareCode(path, old, now);
  const changed = sides.flatMap(({ lines, changed: own }, side) =>
    [...own].map((line) => ({
      id: `${side} ${line}`,
      words: new Set(lines[line]?.match(/[\w$]+/g)),
      within: definitionsAround(lines, line),
    })),
  );
  const known = new Set(old.match(/[\w$]+/g));
  return ({ name, plain, ranges = [] }) => {
    if (name === undefined) return changedWithin(sides, ranges);
    // A name that was not there yet was written beside code that is only now committed.
    if (!known.has(name)) return [];
    return changed
      .filter(({ words, within }) => within.includes(name) || (!plain && words.has(name)))
      .map(({ id }) => id);
  };
}

/** Cited lines are numbered as in the old file, so an added line is placed by the unchanged lines above it. */
function changedWithin([old, now]: ReturnType<typeof compareCode>, ranges: [number, number][]): string[] {
  const inRange = (line: number) => ranges.some(([first, last]) => line + 1 >= first && line + 1 <= last);
  const removed = [...old.changed].filter(inRange).map((line) => `0 ${line}`);
  const added = [...now.changed].filter((line) => {
    const above = old.lines.indexOf(now.lines[line - 1] ?? "\n");
    return /\w/.test(now.lines[line - 1] ?? "") && inRange(above) && inRange(above + 1);
  });
  return [...removed, ...added.map((line) => `1 ${line}`)];
}

export function groupBy<T>(items: T[], keyOf: (item: T) => string): Map<string, [T, ...T[]]> {
  const groups = new Map<string, [T, ...T[]]>();
  for (const item of items) {
    const group = groups.get(keyOf(item));
    if (group) group.push(item);
    else groups.set(keyOf(item), [item]);
  }
  return groups;
}
