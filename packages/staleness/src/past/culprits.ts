// Finds the commit in which a file stopped bearing out a passage. A busy file has hundreds of versions, so they
// are searched by halves: with versions 1 to 200, of which 1 holds `MAX_TRIES` and 200 does not, about eight are
// read. All searches advance together, so that one round starts Git once.
import type { FileChange } from "../checkout.js";
import type { Inquiry, Reading } from "../code/reading.js";
import { fingerprint, groupBy, remembered } from "../memo.js";
import type { Past } from "./past.js";
import type { Baseline, Timeline } from "./timeline.js";

/** Something that a file held at a baseline, and does not hold now. */
export interface Loss {
  baseline: Baseline;
  /** The file's path now, and then its earlier ones. */
  paths: string[];
  inquiry: Inquiry;
  /** Tells this loss from another with the same inquiry. */
  identity: string;
  holds(reading: Reading): boolean;
}

/** With branches, a search by halves can end beside the change. So this many of its neighbours are tried as well. */
const MOST_NEIGHBOURS = 64;
const NEIGHBOURS_AT_ONCE = 8;

/** The committed change behind each loss. It is null if no change that was news to the writer explains it. */
export function findCulprits(past: Past, losses: Loss[]): Promise<Map<Loss, FileChange | null>> {
  const keyOf = ({ baseline, paths, inquiry, identity }: Loss) =>
    fingerprint("culprit", past.head, baseline, paths, inquiry, identity);
  return remembered(past.memory, losses, keyOf, async (missing, keep) => {
    const timeline = await past.timeline();
    const baselines = [...groupBy(missing, ({ baseline }) => JSON.stringify(baseline)).values()].map(
      ([{ baseline }]) => baseline,
    );
    const commits = timeline.ids.filter((id) => baselines.some((baseline) => timeline.isNews(id, baseline)));
    const paths = [...new Set(missing.flatMap((loss) => loss.paths))].sort();
    const byPath = groupBy(await past.changes(commits, { paths }), ({ path }) => path);

    let searches = missing.map((loss) => {
      const steps = search(timeline, changesOf(timeline, loss, byPath));
      return { loss, steps, state: steps.next() };
    });
    while (searches.length > 0) {
      for (const { loss, state } of searches) if (state.done) keep(loss, state.value);
      const asked = searches.map(({ loss, steps, state }) => ({
        loss,
        steps,
        blobs: state.done
          ? undefined
          : state.value.map((blob) => ({ blob, path: loss.paths[0] ?? "", inquiry: loss.inquiry })),
      }));
      const readings = await past.read(asked.flatMap(({ blobs = [] }) => blobs));
      searches = asked.flatMap(({ loss, steps, blobs }) => {
        const holding = blobs
          ?.filter((each) => loss.holds(readings.get(each) ?? { counts: {} }))
          .map(({ blob }) => blob);
        return holding ? { loss, steps, state: steps.next(new Set(holding)) } : [];
      });
    }
  });
}

/** The file's changes that were news to the writer, oldest first. A rename is one change. */
function changesOf(
  timeline: Timeline,
  { paths, baseline }: Loss,
  byPath: Map<string, FileChange[]>,
): FileChange[] {
  const news = paths
    .flatMap((path) => byPath.get(path) ?? [])
    .filter(({ commit }) => timeline.isNews(commit, baseline));
  return [...groupBy(news, ({ commit }) => commit).values()]
    .map((own) => ({
      ...own[0],
      before: own.find(({ before }) => before)?.before,
      after: own.find(({ after }) => after)?.after,
    }))
    .sort((a, b) => timeline.numberOf(a.commit) - timeline.numberOf(b.commit));
}

/** Yields blobs, and is told which of them still hold. */
function* search(
  { numberOf }: Timeline,
  changes: FileChange[],
): Generator<string[], FileChange | null, Set<string>> {
  let [low, high] = [0, changes.length - 1];
  // The roundest commit number stands in for the middle, so that searches of one file read the same versions.
  const roundness = (at: number) =>
    numberOf(changes[at]?.commit ?? "") & -numberOf(changes[at]?.commit ?? "");
  while (low < high) {
    let middle = low;
    for (let at = low; at < high; at++) if (roundness(at) > roundness(middle)) middle = at;
    const blob = changes[middle]?.after;
    if (blob && (yield [blob]).has(blob)) low = middle + 1;
    else high = middle;
  }
  const nearest = changes
    .map((change, at) => ({ change, gap: Math.abs(at - low) }))
    .sort((a, b) => a.gap - b.gap)
    .slice(0, MOST_NEIGHBOURS)
    .map(({ change }) => change);
  for (let size = 1; nearest.length > 0; size = NEIGHBOURS_AT_ONCE) {
    const batch = nearest.splice(0, size);
    const holding = yield batch.flatMap(({ before, after }) => [before ?? [], after ?? []].flat());
    const found = batch.find(({ before = "", after = "" }) => holding.has(before) && !holding.has(after));
    if (found) return found;
  }
  return null;
}
