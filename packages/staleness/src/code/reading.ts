import { groupBy } from "../memo.js";
import { type Binding, bindingsOf, isSettingsFile, settingsIn, withTables } from "./bindings.js";
import { isBinary } from "./disk.js";
import { sampleOf, stretchesOf } from "./stretches.js";
import { createTermFinder } from "./term-finder.js";
import { type Term, wordsOf } from "./terms.js";

/** A key with more values than this in one file is a field of many records, and no setting. */
const MOST_VALUES = 3;
const MOST_LISTED = 50;

/** What to find out about one version of a file. */
export interface Inquiry {
  terms: Term[];
  /** Asks for the keys that are bound to one of `literals`, and share a word with `words`, or to several. */
  values?: { literals: string[]; words: string[] };
  /** Asks for every value of these keys. */
  keys?: string[];
  /** Asks whether this line, without its indentation, is in the file. */
  line?: string;
}

export interface Reading {
  /** The terms that the file holds. */
  counts: Partial<Record<Term, number>>;
  bindings?: Binding[];
  hasLine?: boolean;
  isBinary?: boolean;
}

/** What one stretch of a file holds. */
interface StretchFacts {
  terms: number[];
  bindings: Binding[];
}

/** One version of a file, read. It can be asked until the reader is given the next. */
export interface ReadFile {
  count(term: Term): number;
  answer(inquiry: Inquiry): Reading;
}

/**
 * Gives a function that reads a file once, for all of these inquiries. Give it the versions of one file after one
 * another, since it then reads only what differs between them.
 */
export function createFileReader(all: Inquiry[]): (path: string, bytes: Buffer) => ReadFile {
  const inquiries = [...new Set(all)];
  const finder = createTermFinder(inquiries.flatMap(({ terms }) => terms));
  const wantedLiterals = new Set(inquiries.flatMap(({ values }) => values?.literals ?? []));
  const wantedKeys = new Set(inquiries.flatMap(({ keys = [] }) => keys));
  const wantsBindings = wantedLiterals.size + wantedKeys.size > 0;
  const counts = new Int32Array(finder.size);
  const count = (term: Term) => counts[finder.numberOf(term)] ?? 0;
  let known = { path: "", stretches: new Map<number, StretchFacts & { text: string }>() };

  function factsOf(path: string, bytes: Buffer, text: string): StretchFacts[] {
    const isRepeated = known.path === path;
    if (!isRepeated) known = { path, stretches: new Map() };
    const findBindings = isSettingsFile(path) ? settingsIn : bindingsOf;
    return stretchesOf(path, text, finder.wantsMentions).map(({ start, end, isCode }) => {
      if (!isCode) return { terms: finder.find(bytes.subarray(start, end), false), bindings: [] };
      const key = sampleOf(bytes, start, end);
      const seen = known.stretches.get(key);
      if (seen?.text === text.slice(start, end)) return seen;
      // A slice keeps the whole text in memory, which is fine for one version and not for all.
      const own = isRepeated ? bytes.toString("latin1", start, end) : text.slice(start, end);
      const facts = {
        text: own,
        terms: finder.find(bytes.subarray(start, end), true),
        bindings: wantsBindings ? findBindings(own) : [],
      };
      known.stretches.set(key, facts);
      return facts;
    });
  }

  const numbersByInquiry = new Map(inquiries.map((each) => [each, each.terms.map(finder.numberOf)]));

  return (path, bytes) => {
    if (isBinary(bytes)) return { count: () => 0, answer: () => ({ counts: {}, isBinary: true }) };
    // One character for each byte, so that offsets agree.
    const text = bytes.toString("latin1");
    const facts = factsOf(path, bytes, text);
    counts.fill(0);
    for (const { terms } of facts) for (const number of terms) counts[number] = (counts[number] ?? 0) + 1;
    const all = facts.flatMap(({ bindings }) => bindings);
    const keyed = valuesByKey(
      isSettingsFile(path) ? withTables(all) : all,
      ({ key, literals }) => wantedKeys.has(key) || literals.some((each) => wantedLiterals.has(each)),
    );
    function answer(inquiry: Inquiry): Reading {
      const { terms, values, keys, line } = inquiry;
      const held: Reading["counts"] = {};
      numbersByInquiry.get(inquiry)?.forEach((number, at) => {
        const term = terms[at];
        if (term && counts[number]) held[term] = counts[number];
      });
      if (line !== undefined)
        return { counts: held, hasLine: text.split("\n").some((each) => each.trim() === line) };
      if (keys)
        return { counts: held, bindings: keys.flatMap((key) => keyed.get(key)?.slice(0, MOST_LISTED) ?? []) };
      return { counts: held, bindings: values && statedValues(keyed, values) };
    }
    return { count, answer };
  };
}

/** Each distinct value of those keys that have a wanted one. */
function valuesByKey(all: Binding[], isWanted: (binding: Binding) => boolean): Map<string, Binding[]> {
  const keys = new Set(all.filter(isWanted).map(({ key }) => key));
  const grouped = groupBy(
    all.filter(({ key }) => keys.has(key)),
    ({ key }) => key,
  );
  return new Map(
    [...grouped].map(([key, own]) => [key, [...new Map(own.map((each) => [each.value, each])).values()]]),
  );
}

function statedValues(
  keyed: Map<string, Binding[]>,
  { literals, words }: NonNullable<Inquiry["values"]>,
): Binding[] {
  const [stated, topics] = [new Set(literals), new Set(words)];
  const found: Binding[] = [];
  for (const [key, bindings] of keyed) {
    if (bindings.length > MOST_VALUES) continue;
    const matches = Math.max(
      ...bindings.map((binding) => binding.literals.filter((each) => stated.has(each)).length),
    );
    if (matches > 1 || (matches === 1 && wordsOf(key).some((word) => topics.has(word))))
      found.push(...bindings);
  }
  return found;
}
