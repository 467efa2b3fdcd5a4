// Reads the evidence: each old version once, and each file of the work tree once, whoever asks about them.
import { readFromDisk } from "../code/disk.js";
import { createFileReader, type Inquiry, isBinary, type Reading } from "../code/reading.js";
import { type Term, wordsOf } from "../code/terms.js";
import { groupBy } from "../memo.js";
import type { Past } from "../past/past.js";
import type { Claim, EvidenceFile } from "./evidence.js";

/** One file of a claim, as its writer saw it and as it is now. */
export interface Comparison {
  file: EvidenceFile;
  /** A reading for each of `oldBlobs`. There are none if the file has not changed. */
  old: Reading[];
  /** Undefined if the file cannot be compared: it is gone, binary, too large or unreadable. */
  now?: Reading;
}

export interface Readings {
  comparisons: Map<Claim, Comparison[]>;
  unreadable: Set<string>;
}

const currentPath = ({ paths, path }: EvidenceFile) => paths[0] ?? path;

export async function readEvidence(
  past: Past,
  claims: Claim[],
  leads: boolean,
  checkTime: () => void,
): Promise<Readings> {
  const uses = claims.flatMap((claim) => claim.files.map((file) => ({ claim, file })));
  // One inquiry for each page and file keeps the memory's keys the same, whichever other pages are judged.
  const oldUses = groupBy(
    uses.flatMap((use) => use.file.oldBlobs.map((blob) => ({ ...use, blob }))),
    ({ claim, file, blob }) => `${claim.document.path}\0${file.path}\0${blob}`,
  );
  const asked = [...oldUses.values()].map((own) => ({
    own,
    blob: own[0].blob,
    path: currentPath(own[0].file),
    inquiry: inquiryOf(
      own.map(({ claim }) => claim),
      leads,
    ),
  }));
  const old = new Map<EvidenceFile, Reading[]>();
  for (const [{ own }, reading] of await past.read(asked))
    for (const { file } of own) old.set(file, [...(old.get(file) ?? []), reading]);

  const wanted = new Map(
    claims.map((claim) => [
      claim,
      stillWanted(
        claim,
        claim.files.flatMap((file) => old.get(file) ?? []),
        leads,
      ),
    ]),
  );
  const readFile = createFileReader([...wanted.values()]);
  const now = new Map<EvidenceFile, Reading>();
  const unreadable = new Set<string>();
  for (const [path, own] of groupBy(uses, ({ file }) => currentPath(file))) {
    checkTime();
    const bytes = readFromDisk(past.checkout.top, path);
    if (bytes === "unreadable") unreadable.add(path);
    if (typeof bytes === "string" || isBinary(bytes)) continue;
    const { answer } = readFile(path, bytes);
    for (const { claim, file } of own) now.set(file, answer(wanted.get(claim) ?? { terms: [] }));
  }
  const compare = (file: EvidenceFile): Comparison => ({
    file,
    old: old.get(file) ?? [],
    now: now.get(file),
  });
  return { comparisons: new Map(claims.map((claim) => [claim, claim.files.map(compare)])), unreadable };
}

const termsByClaim = new WeakMap<Claim, Term[]>();

function termsOf(claim: Claim, leads: boolean): Term[] {
  const { identifiers, tokens, plainNames, words, phrases } = claim.statements;
  const terms = termsByClaim.get(claim) ?? [
    ...[...identifiers, ...tokens, ...plainNames].map((name): Term => `name:${name}`),
    ...words.map((word): Term => `word:${word}`),
    ...(leads ? phrases : []).map((phrase): Term => `phrase:${phrase}`),
  ];
  termsByClaim.set(claim, terms);
  return terms;
}

function inquiryOf(claims: Claim[], leads: boolean): Inquiry {
  const terms = [...new Set(claims.flatMap((claim) => termsOf(claim, leads)))];
  const stating = claims.map(({ statements }) => statements).filter(({ literals }) => literals.length > 0);
  if (stating.length === 0) return { terms };
  const literals = [...new Set(stating.flatMap((each) => each.literals))];
  const words = [
    ...new Set(
      stating.flatMap((each) => [...each.words, ...[...each.identifiers, ...each.tokens].flatMap(wordsOf)]),
    ),
  ];
  return { terms, values: { literals, words } };
}

/** The work tree is asked only about what some old version held, and about the names that must be somewhere. */
function stillWanted(claim: Claim, old: Reading[], leads: boolean): Inquiry {
  const { identifiers, tokens, literals } = claim.statements;
  const held =
    old.length > 0 ? termsOf(claim, leads).filter((term) => old.some(({ counts }) => counts[term])) : [];
  const stated = old
    .flatMap(({ bindings = [] }) => bindings)
    .filter((binding) => binding.literals.some((each) => literals.includes(each)));
  const keys = [...new Set(stated.map(({ key }) => key))];
  return {
    terms: [...held, ...[...identifiers, ...tokens].map((name): Term => `name:${name}`)],
    keys: keys.length > 0 ? keys : undefined,
  };
}
