import { instantOf, lastVerified } from "@codealmanac/wiki-format";
import type { Checkout, Memory } from "../checkout.js";
import { fingerprint, forgetfulMemory, remembered } from "../memo.js";
import type { WikiDocument } from "../model.js";
import { citationKey, verifiedKey } from "../passages/keys.js";
import { type ReadDocument, readDocument } from "../passages/passages.js";
import { changesAcrossMoves } from "./moved-pages.js";
import { lineagesIn, originsOf, type PageHistory } from "./origins.js";
import { openPast, type Past } from "./past.js";
import type { Baseline, Timeline } from "./timeline.js";

/** A baseline, with the commits whose trees show the code as its writer saw it. */
export interface DatedBaseline extends Baseline {
  snapshots: string[];
}

export interface Dates {
  /** The baseline of each passage, in order. Uncommitted text has none: it is as new as the work tree. */
  baselines: (DatedBaseline | null)[];
  /** The required paths that a commit already names on the page. */
  committedPaths: string[];
}

interface VerifiedMark {
  key: string;
  time: number;
}

/** `folders` are those in which the pages are or ever were. `committedAs` undoes a move that is not committed. */
export function datePassages(
  past: Past,
  documents: ReadDocument[],
  folders: string[],
  committedAs: Map<string, string>,
): Promise<Map<ReadDocument, Dates>> {
  const pathOf = ({ path }: ReadDocument) => committedAs.get(path) ?? path;
  const keyOf = (each: ReadDocument) =>
    fingerprint(
      "dates",
      past.head,
      folders,
      past.docs,
      pathOf(each),
      keysOf(each),
      verificationOf(each),
      each.cited,
      each.required,
    );
  return remembered(past.memory, documents, keyOf, async (missing, keep) => {
    const timeline = await past.timeline();
    const lineageOf = lineagesIn(
      past.docs
        ? await changesAcrossMoves(past, [...folders, ...past.docs], missing.map(pathOf))
        : await past.changes(timeline.ids, { paths: folders, renames: true }),
    );
    const histories = missing.map((document) => {
      const citedPaths = document.cited.map(({ path }) => path);
      return {
        document,
        history: {
          keys: keysOf(document),
          citedPaths,
          lineage: lineageOf(pathOf(document)),
        } satisfies PageHistory,
      };
    });
    const origins = await originsOf(
      past,
      histories.map(({ history }) => history),
    );
    const withSnapshots = snapshotFinder(timeline);
    for (const { document, history } of histories) {
      const originOf = new Map(history.keys.map((key, at) => [key, origins.get(history)?.[at]]));
      const verified = verifiedBaseline(timeline, past.head, verificationOf(document), originOf);
      const baselines = document.passages.map(({ key }) => {
        const commit = originOf.get(key);
        return commit
          ? withSnapshots(laterOf(timeline, { commit, time: timeline.timeOf(commit) }, verified))
          : null;
      });
      keep(document, {
        baselines,
        committedPaths: document.required.filter((path) => originOf.get(citationKey(path))),
      });
    }
  });
}

/**
 * For each document, in their order, the time in seconds at which its newest committed passage was written or
 * verified. It is undefined if no passage is committed. The options are those of `findDoubts`.
 */
export async function newestPassageTimes(
  documents: WikiDocument[],
  checkout: Checkout,
  { folders, docs, memory = forgetfulMemory() }: { folders: string[]; docs?: string[]; memory?: Memory },
): Promise<(number | undefined)[]> {
  const head = await checkout.head();
  if (head === undefined) return documents.map(() => undefined);
  const read = documents.map(readDocument);
  const dates = await datePassages(
    openPast(checkout, memory, head, new Set(), docs),
    read,
    folders,
    new Map(),
  );
  return read.map((each) => {
    const times = dates.get(each)?.baselines.flatMap((baseline) => baseline?.time ?? []) ?? [];
    return times.length > 0 ? times.reduce((a, b) => Math.max(a, b)) : undefined;
  });
}

function keysOf(document: ReadDocument): string[] {
  const { passages, cited } = document;
  return [
    ...passages.map(({ key }) => key),
    ...cited.map(({ path }) => citationKey(path)),
    verificationOf(document)?.key ?? "",
  ];
}

function verificationOf({ document }: ReadDocument): VerifiedMark | undefined {
  const verified = lastVerified(document.page.frontmatter);
  if (verified === undefined) return undefined;
  const time = instantOf(verified) / 1000;
  return Number.isNaN(time) ? undefined : { key: verifiedKey(verified), time };
}

function verifiedBaseline(
  timeline: Timeline,
  head: string,
  verification: VerifiedMark | undefined,
  originOf: Map<string, string | null | undefined>,
): Baseline | undefined {
  if (!verification) return undefined;
  const commit = originOf.get(verification.key);
  if (!commit) return { commit: head, time: verification.time, inWorkTree: true };
  // Nobody can vouch for what came after their commit. But a commit that was amended or squashed keeps an early
  // time, and a value that is exactly the time of a change shows that its writer had seen that change.
  const namesAChange = timeline.ids.some((id) => timeline.timeOf(id) === verification.time);
  return {
    commit,
    time: namesAChange ? verification.time : Math.min(verification.time, timeline.timeOf(commit)),
  };
}

/** Whoever verified the page after a passage was written knew all that its writer knew, and more. */
function laterOf({ leadsTo }: Timeline, written: Baseline, verified: Baseline | undefined): Baseline {
  if (!verified) return written;
  const isLater = verified.time >= written.time || leadsTo(written.commit, verified.commit);
  return isLater ? { ...verified, time: Math.max(verified.time, written.time) } : written;
}

function snapshotFinder(timeline: Timeline): (baseline: Baseline) => DatedBaseline {
  const known = new Map<string, DatedBaseline>();
  return (baseline) => {
    const key = JSON.stringify(baseline);
    const dated = known.get(key) ?? {
      ...baseline,
      snapshots: [
        baseline.inWorkTree ? [] : baseline.commit,
        timeline.beforeLateCommits(baseline) ?? [],
      ].flat(),
    };
    known.set(key, dated);
    return dated;
  };
}
