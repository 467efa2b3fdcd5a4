import type { Doubt } from "../model.js";
import type { ReadDocument } from "../passages/passages.js";
import type { Dates } from "../past/dating.js";
import type { Past } from "../past/past.js";
import type { Fate } from "../past/renames.js";
import type { ChangeFilter } from "./blame.js";
import type { Claim } from "./evidence.js";
import { quoteOf } from "./quote.js";
import type { Comparison } from "./readings.js";

function doubtOf(
  path: string,
  { commit, renamedTo }: Fate,
  at: { line: number; endLine: number; text: string },
): Doubt {
  const found = { level: "broken", signal: "file-gone", what: path } as const;
  return {
    ...found,
    file: path,
    commit,
    renamedTo,
    line: at.line,
    endLine: at.endLine,
    quote: quoteOf(at, found),
  };
}

/** The gone files that a passage rests on: those that it refers to, and those of its page that held a name of it. */
export async function goneFilesOf(
  past: Past,
  claim: Claim,
  own: Comparison[],
  counts: ChangeFilter,
): Promise<Doubt[]> {
  const { identifiers } = claim.statements;
  const borrowed = own.flatMap(({ file: { path, fate }, old }) =>
    fate && old.some((reading) => identifiers.some((name) => reading.counts[`name:${name}`]))
      ? { path, fate }
      : [],
  );
  const doubts: Doubt[] = [];
  for (const { path, fate } of new Map(
    [...claim.gone, ...borrowed].map((each) => [each.path, each]),
  ).values()) {
    const { baseline } = claim;
    // With one snapshot, the file was there at the baseline itself, so its removal is news for certain.
    const isCertain = baseline.snapshots.length === 1 && !baseline.inWorkTree;
    const isNews =
      isCertain ||
      (fate.commit ? (await past.timeline()).isNews(fate.commit, baseline) : !baseline.inWorkTree);
    if (isNews && counts(fate.known ? fate.commit : baseline.commit))
      doubts.push(doubtOf(path, fate, claim.passage));
  }
  return doubts;
}

/**
 * The gone files that a page lists, but that are the first doubt of none of its passages. They were never there, or
 * were gone already, so no `verified` excuses them. Each is reported where it is cited, or else where it is listed.
 */
export function unclaimedGoneFiles(
  { cited, passages }: ReadDocument,
  { committedPaths }: Dates,
  fates: Map<string, Fate>,
  reported: Doubt[],
  counts: (fate: Fate) => boolean,
): Doubt[] {
  const earlier = reported.filter(({ signal }) => signal === "file-gone");
  const [done, lines] = [new Set(earlier.map(({ what }) => what)), new Set(earlier.map(({ line }) => line))];
  const open = new Map(
    committedPaths.flatMap((path) => {
      const fate = fates.get(path);
      return fate && !done.has(path) && counts(fate) ? [[path, fate] as const] : [];
    }),
  );
  const doubtAt = (path: string, at: Parameters<typeof doubtOf>[2]) => {
    const fate = open.get(path);
    done.add(path);
    return fate ? doubtOf(path, fate, at) : [];
  };
  const inPassages = passages.flatMap((passage) => {
    const gone = lines.has(passage.line) ? undefined : passage.cited.find(({ path }) => open.has(path));
    return gone ? doubtAt(gone.path, passage) : [];
  });
  const listed = cited.flatMap(({ path, line }) =>
    done.has(path) ? [] : doubtAt(path, { line, endLine: line, text: path }),
  );
  return [...inPassages, ...listed];
}
