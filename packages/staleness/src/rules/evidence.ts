// Works out which files each passage rests on, and which blob each of them was when the passage was written.
import { MOST_FILE_BYTES, stateOnDisk } from "../code/disk.js";
import { groupBy, once } from "../memo.js";
import { isCode, isProse } from "../names/file-kinds.js";
import type { Citation, Passage, ReadDocument } from "../passages/passages.js";
import { type Statements, statementsOf } from "../passages/statements.js";
import type { DatedBaseline, Dates } from "../past/dating.js";
import type { Past } from "../past/past.js";
import { type Fate, fatesOf, formerPaths } from "../past/renames.js";

/** A folder with more files than this is too wide to be evidence for any one sentence. */
const MOST_FILES_OF_A_FOLDER = 50;

/** One file that a passage rests on. */
export interface EvidenceFile extends Citation {
  /** Where it is now, and then where it was before. */
  paths: string[];
  /** Its content, unless that is not committed. */
  blob?: string;
  /** The blobs that the writer saw, but for one that is still the file's content. */
  oldBlobs: string[];
  /** Set if it is no longer at the cited path. */
  fate?: Fate;
}

/** A committed passage, with all that the rules need to know of it. */
export interface Claim {
  document: ReadDocument;
  passage: Passage;
  baseline: DatedBaseline;
  statements: Statements;
  files: EvidenceFile[];
  /** The passage cites no file, so `files` are those of its page. */
  borrowed: boolean;
  /** The gone files and folders that it refers to itself, and that were there when it was written. */
  gone: (Citation & { fate: Fate })[];
}

export interface Evidence {
  claims: Claim[];
  /** What became of each referenced path that is gone. */
  fates: Map<string, Fate>;
}

export async function gatherEvidence(
  past: Past,
  dates: Map<ReadDocument, Dates>,
  moves: () => Promise<Map<string, string>>,
  withProse: boolean,
): Promise<Evidence> {
  const { checkout, head } = past;
  const dated = [...dates].flatMap(([document, { baselines }]) =>
    document.passages.flatMap((passage, at) =>
      baselines[at] ? { document, passage, baseline: baselines[at] } : [],
    ),
  );
  const referenced = [...dates.keys()].flatMap(({ cited, passages }) => [
    ...cited,
    ...passages.flatMap(({ mentioned }) => mentioned),
  ]);
  const states = new Map(
    [...new Set(referenced.map(({ path }) => path))].map((path) => [path, stateOnDisk(checkout.top, path)]),
  );
  const listing = once(() => checkout.files());
  const contents = new Map<string, string[]>();
  for (const [path, state] of states)
    if (state === "folder") contents.set(path, codeBelow(checkout.top, path, await listing()));

  const filesOf = (citations: Citation[]) => {
    const all = citations.flatMap(
      (each) => contents.get(each.path)?.map((path) => ({ path, line: each.line })) ?? [each],
    );
    return [...new Map(all.toReversed().map((each) => [each.path, each])).values()].reverse();
  };
  function referencesOf({ document, passage, baseline }: (typeof dated)[number]) {
    const present = passage.mentioned.filter(({ path }) => states.get(path) === "file");
    // A file that is only named in passing adds to the page's files, and does not replace them.
    const citations = filesOf([...(passage.cited.length > 0 ? passage.cited : document.cited), ...present]);
    return {
      document,
      baseline,
      citations: citations.filter(({ path }) => isCode(path) || (withProse && isProse(path))),
      absent: [...passage.cited, ...passage.mentioned].filter(({ path }) => states.get(path) === "absent"),
    };
  }
  // The passages of a page that name no file, and have one baseline, all rest on the same versions.
  const sharing = groupBy(dated, ({ document, passage: { cited, mentioned, line }, baseline }) =>
    [document.path, cited.length + mentioned.length > 0 ? line : "", ...baseline.snapshots].join("\0"),
  );
  const drafts = [...sharing.values()].map((own) => ({ own, ...referencesOf(own[0]) }));
  const nameOf = (commit: string, path: string) => `${commit}:${path.replace(/\/$/, "")}`;
  const namesByDocument = (pathsOf: (draft: (typeof drafts)[number]) => string[]) => {
    const groups = new Map<ReadDocument, Set<string>>();
    for (const draft of drafts) {
      const names = groups.get(draft.document) ?? new Set();
      groups.set(draft.document, names);
      for (const path of pathsOf(draft))
        for (const commit of [head, ...draft.baseline.snapshots]) names.add(nameOf(commit, path));
    }
    return [...groups.values()].filter(({ size }) => size > 0).map((names) => [...names]);
  };
  const entries = await past.lookup(
    namesByDocument(({ citations, absent }) => [...citations, ...absent].map(({ path }) => path)),
  );
  const existed = (path: string, { snapshots }: DatedBaseline) =>
    snapshots.some((commit) => entries.has(nameOf(commit, path)));

  const declared = [...dates.values()]
    .flatMap(({ committedPaths }) => committedPaths)
    .filter((path) => states.get(path) === "absent");
  const vanished = drafts.flatMap(({ absent, baseline }) =>
    absent.map(({ path }) => path).filter((path) => existed(path, baseline)),
  );
  const fates = await fatesOfGone(past, [...new Set([...declared, ...vanished])], moves);

  // Following a file back costs a pass over the history, which one that people's docs name in passing is not worth.
  const younger = drafts.flatMap(({ document, citations, baseline }) =>
    citations
      .filter(({ path }) => !document.citesNothing || document.cited.some((each) => each.path === path))
      .map(({ path }) => path)
      .filter(
        (path) => baseline.snapshots.length > 0 && states.get(path) !== "absent" && !existed(path, baseline),
      ),
  );
  const former = await earlierPaths(past, [...new Set(younger)], moves);
  const renamed = await past.lookup(
    namesByDocument(({ citations }) => citations.flatMap(({ path }) => former.get(path) ?? [])),
  );

  function evidenceFile({ path, line, range }: Citation, { snapshots }: DatedBaseline): EvidenceFile {
    const fate = fates.get(path);
    const paths = [fate?.renamedTo ?? [], path, former.get(path) ?? []].flat();
    const isAsCommitted = states.get(path) === "file" && !past.dirty.has(path);
    const current = isAsCommitted ? entries.get(nameOf(head, path))?.id : undefined;
    const blobs = snapshots.flatMap((commit) => {
      const entry = paths
        .map((each) => entries.get(nameOf(commit, each)) ?? renamed.get(nameOf(commit, each)))
        .find(Boolean);
      return entry?.kind === "file" && entry.size <= MOST_FILE_BYTES && entry.id !== current ? entry.id : [];
    });
    return { path, line, range, paths, blob: current, oldBlobs: [...new Set(blobs)], fate };
  }
  const claims = drafts.flatMap(({ own, citations, absent, baseline }) => {
    const files = citations.map((citation) => evidenceFile(citation, baseline));
    const gone = absent.flatMap((each) => {
      const fate = fates.get(each.path);
      return fate && existed(each.path, baseline) ? { ...each, fate } : [];
    });
    return own.map(({ document, passage, baseline }): Claim => {
      const borrowed = passage.cited.length === 0;
      return { document, passage, baseline, statements: statementsOf(passage), files, borrowed, gone };
    });
  });
  return { claims, fates };
}

function codeBelow(top: string, folder: string, files: string[]): string[] {
  const prefix = folder.replace(/\/?$/, "/");
  const below = files.filter((path) => path.startsWith(prefix) && isCode(path)).sort();
  return below.length > MOST_FILES_OF_A_FOLDER
    ? []
    : below.filter((path) => stateOnDisk(top, path) !== "absent");
}

async function fatesOfGone(past: Past, absent: string[], moves: () => Promise<Map<string, string>>) {
  if (absent.length === 0) return new Map<string, Fate>();
  const harmless = new Set(await past.checkout.absentByDesign(absent));
  return fatesOf(
    past,
    absent.filter((path) => !harmless.has(path)),
    moves,
  );
}

/** The earlier paths of files that were not at their path when a passage was written. */
async function earlierPaths(past: Past, paths: string[], moves: () => Promise<Map<string, string>>) {
  const moved = paths.some((path) => past.dirty.has(path)) ? await moves() : [];
  const committedAs = new Map([...moved].map(([old, now]) => [now, old]));
  const former = await formerPaths(
    past,
    paths.map((path) => committedAs.get(path) ?? path),
  );
  return new Map(
    paths.map((path) => [
      path,
      [committedAs.get(path) ?? [], former.get(committedAs.get(path) ?? path) ?? []].flat(),
    ]),
  );
}
