// Reads the evidence. Each page asks one question of every version of its files, so an answer is remembered for as
// long as the page and the blob stay the same. Only the files with uncommitted changes are read from the disk.
import type { Binding } from "../code/bindings.js";
import { readFromDisk } from "../code/disk.js";
import { createFileReader, type Inquiry, type Reading } from "../code/reading.js";
import type { Term } from "../code/terms.js";
import { groupBy } from "../memo.js";
import type { Past } from "../past/past.js";
import type { Claim, EvidenceFile } from "./evidence.js";
import { inquiriesOf } from "./inquiries.js";

/** One file of a claim, as its writer saw it and as it is now. */
export interface Comparison {
  file: EvidenceFile;
  /** A reading for each of `oldBlobs`. There are none if the file has not changed. */
  old: Reading[];
  /** Undefined if the file cannot be compared: it is gone, binary, too large or unreadable. */
  now?: Reading;
  /** The terms that have lost half of their uses or more. No rule looks at a smaller loss. */
  dropped: Map<Term, { was: number; now: number }>;
  /** The keys and values of the old versions that the file no longer has. */
  unbound: Binding[];
}

export interface Readings {
  comparisons: Map<Claim, Comparison[]>;
  unreadable: Set<string>;
}

interface FileInquiry {
  file: EvidenceFile;
  inquiry: Inquiry;
}

const currentPath = ({ paths, path }: EvidenceFile) => paths[0] ?? path;

export async function readEvidence(
  past: Past,
  claims: Claim[],
  leads: boolean,
  checkTime: () => void,
): Promise<Readings> {
  const changed: FileInquiry[] = [];
  const unchanged: FileInquiry[] = [];
  for (const own of groupBy(claims, ({ document }) => document.path).values()) {
    const { ofChanged, ofUnchanged } = inquiriesOf(past.memory, own, leads);
    for (const file of new Set([...new Set(own.map(({ files }) => files))].flat()))
      if (file.oldBlobs.length > 0) changed.push({ file, inquiry: ofChanged });
      else unchanged.push({ file, inquiry: ofUnchanged });
  }
  const unreadable = new Set<string>();
  const ask = (questions: FileInquiry[], withOld: boolean) =>
    readVersions(past, questions, { withOld, unreadable, checkTime });
  const versions = new Map([...(await ask(changed, true)), ...(await ask(unchanged, false))]);

  // A key that had a stated value, and has it no longer, is missing from the answer. Ask what its value is now.
  const followUps = [...versions].flatMap(([file, { old, now }]): FileInquiry[] => {
    const keysOf = ({ bindings = [] }: Reading) => bindings.map(({ key }) => key);
    const [keys, kept] = [[...new Set(old.flatMap(keysOf))], now && keysOf(now)];
    return kept && keys.some((key) => !kept.includes(key)) ? [{ file, inquiry: { terms: [], keys } }] : [];
  });
  const values = await ask(followUps, false);

  const byFile = new Map<EvidenceFile, Comparison>();
  for (const [file, { old, now }] of versions) {
    const bindings = (values.get(file)?.now ?? now)?.bindings;
    const unbound = old
      .flatMap((each) => each.bindings ?? [])
      .filter((was) => !bindings?.some(({ key, value }) => key === was.key && value === was.value));
    byFile.set(file, {
      file,
      old,
      now: now && { ...now, bindings },
      dropped: droppedTerms(old, now),
      unbound,
    });
  }
  const compared = (claim: Claim) => claim.files.flatMap((file) => byFile.get(file) ?? []);
  const shared = new Map<EvidenceFile[], Comparison[]>();
  for (const claim of claims) if (!shared.has(claim.files)) shared.set(claim.files, compared(claim));
  return { comparisons: new Map(claims.map((claim) => [claim, shared.get(claim.files) ?? []])), unreadable };
}

async function readVersions(
  past: Past,
  questions: FileInquiry[],
  { withOld, unreadable, checkTime }: { withOld: boolean; unreadable: Set<string>; checkTime: () => void },
) {
  const versions = new Map<EvidenceFile, Pick<Comparison, "old" | "now">>();
  for (const { file } of questions) versions.set(file, { old: [] });
  const asked = questions.flatMap(({ file, inquiry }) =>
    [withOld ? file.oldBlobs : [], file.blob ?? []]
      .flat()
      .map((blob) => ({ file, blob, path: currentPath(file), inquiry })),
  );
  function keep(file: EvidenceFile, now: Reading): void {
    if (!now.isBinary) versions.set(file, { old: versions.get(file)?.old ?? [], now });
  }
  for (const [{ file, blob }, reading] of await past.read(asked))
    if (blob === file.blob) keep(file, reading);
    else versions.get(file)?.old.push(reading);

  const onDisk = questions.filter(({ file }) => file.blob === undefined);
  const readFile = createFileReader(onDisk.map(({ inquiry }) => inquiry));
  for (const [path, own] of groupBy(onDisk, ({ file }) => currentPath(file))) {
    checkTime();
    const bytes = readFromDisk(past.checkout.top, path);
    if (bytes === "unreadable") unreadable.add(path);
    if (typeof bytes === "string") continue;
    const { answer } = readFile(path, bytes);
    for (const { file, inquiry } of own) keep(file, answer(inquiry));
  }
  return versions;
}

export function droppedTerms(old: Reading[], now: Reading | undefined): Comparison["dropped"] {
  const dropped: Comparison["dropped"] = new Map();
  for (const { counts } of old) {
    if (!now) break;
    let term: Term;
    for (term in counts) {
      const [was, left] = [counts[term] ?? 0, now.counts[term] ?? 0];
      if (left <= was / 2 && was > (dropped.get(term)?.was ?? 0)) dropped.set(term, { was, now: left });
    }
  }
  return dropped;
}
