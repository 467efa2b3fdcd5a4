// Judging a document reads its files as they were when each passage was written, which on a long history takes
// seconds. A branch can put few documents in doubt, and two versions of each changed file are enough to tell which.
import type { Checkout } from "./checkout.js";
import type { Binding } from "./code/bindings.js";
import { MOST_FILE_BYTES, readCodeFile, stateOnDisk } from "./code/disk.js";
import { createFileReader, type Inquiry, type Reading } from "./code/reading.js";
import { groupBy } from "./memo.js";
import { isCode } from "./names/file-kinds.js";
import type { ReadDocument } from "./passages/passages.js";
import { type Statements, statementsOf } from "./passages/statements.js";
import { inquiriesAbout } from "./rules/inquiries.js";
import { FEWEST_USES } from "./rules/left-terms.js";
import { droppedTerms } from "./rules/readings.js";

/** What one file has lost. */
interface FileLosses {
  path: string;
  /** The names that it no longer holds, and the words that have lost half of their uses. */
  terms: Set<string>;
  /** Those of its names that no other changed file holds either. */
  unheld: Set<string>;
  /** The literals of the values that its keys no longer have. */
  literals: Set<string>;
}

/**
 * The documents that the changes after the commit `since` may have put in doubt, leads apart. Only these need
 * `findDoubts`. One is passed over if the changes take just the last few uses of a word that had all but faded before.
 */
export async function documentsAtRisk(
  documents: ReadDocument[],
  checkout: Checkout,
  since: string,
): Promise<ReadDocument[]> {
  const [head = since, dirty] = await Promise.all([checkout.head(), checkout.uncommitted()]);
  const committed = await checkout.differences([{ from: since, to: head }]);
  const changed = new Set([...committed.map(({ path }) => path), ...dirty]);
  if (changed.size === 0) return [];
  const stated = new Map(documents.map((each) => [each, each.passages.map(statementsOf)]));
  const { ofChanged } = inquiriesAbout([...stated.values()].flat(), false);
  const losses = await lossesSince(checkout, since, [...changed].filter(isCode), ofChanged);
  const isOneCommit = async () =>
    dirty.length === 0 && (await checkout.commits())[0]?.parents.join() === since;
  const hasSteps = head !== since && !(await isOneCommit());
  const gone = [...changed].filter((path) => stateOnDisk(checkout.top, path) === "absent");

  return documents.filter((document) => {
    const cited = [...document.cited, ...document.passages.flatMap(({ mentioned }) => mentioned)];
    const places = [...new Set(cited.map(({ path }) => path.replace(/\/?$/, "/")))];
    const restsOn = (path: string) => places.some((place) => `${path}/`.startsWith(place));
    // A document that changed too may rest on a version between `since` and now.
    if ((hasSteps && changed.has(document.path)) || gone.some(restsOn)) return true;
    return losses.some((lost) =>
      stated.get(document)?.some((each) => statesLoss(each, lost, restsOn(lost.path))),
    );
  });
}

/** A name may be gone from the whole tree, wherever it was. A word or a value counts only in the document's own files. */
function statesLoss(
  statements: Statements,
  { terms, unheld, literals }: FileLosses,
  isOwnFile: boolean,
): boolean {
  const { identifiers, tokens, plainNames } = statements;
  const names = isOwnFile ? terms : unheld;
  if ([...identifiers, ...tokens, ...plainNames].some((name) => names.has(`name:${name}`))) return true;
  return (
    isOwnFile &&
    (statements.words().some((word) => terms.has(`word:${word}`)) ||
      statements.literals().some((literal) => literals.has(literal)))
  );
}

async function lossesSince(checkout: Checkout, since: string, paths: string[], inquiry: Inquiry) {
  const entries = await checkout.lookup(paths.map((path) => `${since}:${path}`));
  const byBlob = groupBy(paths, (path) => entries.get(`${since}:${path}`)?.id ?? "");
  const blobs = [...entries.values()].flatMap(({ id, kind }) => (kind === "file" ? id : []));
  const read = createFileReader([inquiry]);
  const losses: Omit<FileLosses, "unheld">[] = [];
  const held = new Set<string>();
  await checkout.read([...new Set(blobs)], MOST_FILE_BYTES, (blob, bytes) => {
    for (const path of byBlob.get(blob) ?? []) {
      const old = read(path, bytes).answer(inquiry);
      const now = read(path, readCodeFile(checkout.top, path) ?? Buffer.alloc(0)).answer(inquiry);
      for (const term of Object.keys(now.counts)) held.add(term);
      losses.push(lossesOf(path, old, now));
    }
  });
  return losses
    .filter(({ terms, literals }) => terms.size + literals.size > 0)
    .map(
      (lost): FileLosses => ({ ...lost, unheld: new Set([...lost.terms].filter((term) => !held.has(term))) }),
    );
}

function lossesOf(path: string, old: Reading, now: Reading): Omit<FileLosses, "unheld"> {
  const terms = [...droppedTerms([old], now)].flatMap(([term, uses]) =>
    (term.startsWith("name:") ? uses.now === 0 : uses.was >= FEWEST_USES) ? term : [],
  );
  const idOf = ({ key, value }: Binding) => `${key}\0${value}`;
  const kept = new Set(now.bindings?.map(idOf));
  const literals = (old.bindings ?? []).flatMap((each) => (kept.has(idOf(each)) ? [] : each.literals));
  return { path, terms: new Set(terms), literals: new Set(literals) };
}
