// A repository's old versions come to a hundred megabytes, so terms are found in one pass over the bytes, and no
// string is made: each token is hashed as it goes by, and looked up among the hashes of the wanted terms. Two
// tokens with one hash would be counted together. With 32 bits that befalls about one term in 100,000.
import type { Term } from "./terms.js";

// The hash is FNV-1a. Each kind of term but `name` is set apart by a salt.
const SEED = 0x811c9dc5 | 0;
const PRIME = 0x01000193;
const SPREAD = 0x9e3779b1 | 0;
const SALTS = { mention: 0x5bd1e995, word: 0x27d4eb2f, phrase: 0x165667b1 };

const pairHash = (first: number, second: number) => ((Math.imul(first, SPREAD) + second) | 0) ^ SALTS.phrase;

/** The class of each byte: 1 for a lower-case letter, 2 for a capital, 3 for a digit, 4 for `_` and 0 for the rest. */
const CLASSES = Uint8Array.from(
  { length: 256 },
  (_, byte) => [/[a-z]/, /[A-Z]/, /\d/, /_/].findIndex((kind) => kind.test(String.fromCharCode(byte))) + 1,
);

function hashText(text: string, from: number, to: number): number {
  let hash = SEED;
  for (let at = from; at < to; at++) hash = Math.imul(hash ^ text.charCodeAt(at), PRIME);
  return hash;
}

function hashOf(term: Term): number {
  const start = term.indexOf(":") + 1;
  if (term.startsWith("word:")) return hashText(term, start, term.length) ^ SALTS.word;
  if (term.startsWith("phrase:")) {
    const space = term.indexOf(" ");
    return pairHash(hashText(term, start, space), hashText(term, space + 1, term.length));
  }
  // `$` is no part of a token, since a page may write the sigil of a PHP or shell variable or leave it out.
  const name = term.slice(start).split("$").findLast(Boolean) ?? "";
  return hashText(name, 0, name.length) ^ (term.startsWith("mention:") ? SALTS.mention : 0);
}

/** Finds some terms. Each has a number, from 0 up to `size`. */
export function createTermFinder(terms: Iterable<Term>) {
  const numbers = new Map<Term, number>();
  for (const term of terms) numbers.set(term, 0);
  const bits = Math.max(10, Math.ceil(Math.log2(numbers.size + 1)) + 3);
  const [shift, mask] = [32 - bits, 2 ** bits - 1];
  // An open table. Slot `n` has its hash at `2n`, and at `2n + 1` its term's number plus one, or 0 if it is free.
  const table = new Int32Array(2 ** (bits + 1));
  let size = 0;
  for (const term of numbers.keys()) {
    const hash = hashOf(term);
    let slot = Math.imul(hash, SPREAD) >>> shift;
    while (table[2 * slot + 1] !== 0 && table[2 * slot] !== hash) slot = (slot + 1) & mask;
    table[2 * slot] = hash;
    table[2 * slot + 1] ||= ++size;
    numbers.set(term, (table[2 * slot + 1] ?? 0) - 1);
  }
  const kinds = new Set([...numbers.keys()].map((term) => term.slice(0, term.indexOf(":"))));
  const wanted = {
    table,
    shift,
    mentions: kinds.has("mention"),
    words: kinds.has("word") || kinds.has("phrase"),
    phrases: kinds.has("phrase"),
  };
  return {
    size,
    wantsMentions: wanted.mentions,
    numberOf: (term: Term) => numbers.get(term) ?? -1,
    /** The number of each term in a stretch of code or comment, once for each time that it stands there. */
    find: (bytes: Uint8Array, isCode: boolean) => (size > 0 ? findTerms(wanted, bytes, isCode) : []),
  };
}

interface WantedTerms {
  table: Int32Array;
  shift: number;
  mentions: boolean;
  words: boolean;
  phrases: boolean;
}

function note(table: Int32Array, shift: number, hash: number, found: number[]): void {
  for (let at = (Math.imul(hash, SPREAD) >>> shift) << 1; ; at = (at + 2) & (table.length - 1)) {
    const number = table[at + 1] ?? 0;
    if (number === 0) return;
    if (table[at] === hash) return void found.push(number - 1);
  }
}

// These two loops see every byte, so they use numbers for characters, and never read past the end.

function findTerms(wanted: WantedTerms, bytes: Uint8Array, isCode: boolean): number[] {
  const { table, shift, mentions } = wanted;
  const classes = CLASSES;
  const end = bytes.length;
  const withWords = isCode && wanted.words;
  const found: number[] = [];
  /** The hash of the token so far, while names are being joined into one. */
  let joined = 0;
  let isJoined = false;
  let lastWord = 0;
  for (let at = 0; at < end; ) {
    const first = bytes[at] ?? 0;
    if (classes[first] === 0) {
      at++;
      if (first === 10) lastWord = 0;
      else if (first === 92 && at < end && isEscape(bytes[at] ?? 0)) at++;
      continue;
    }
    const start = at;
    let name = SEED;
    for (; at < end; at++) {
      const byte = bytes[at] ?? 0;
      if (classes[byte] === 0) break;
      name = Math.imul(name ^ byte, PRIME);
    }
    if (isCode) note(table, shift, name, found);
    if (mentions) note(table, shift, name ^ SALTS.mention, found);
    if (withWords) lastWord = findWords(wanted, bytes, start, at, lastWord, found);

    if (!isJoined) joined = name;
    else for (let back = start - 1; back < at; back++) joined = Math.imul(joined ^ (bytes[back] ?? 0), PRIME);
    const continues = at + 1 < end && joins(bytes, at);
    if (isJoined && !continues) {
      if (isCode) note(table, shift, joined, found);
      if (mentions) note(table, shift, joined ^ SALTS.mention, found);
    }
    isJoined = continues;
  }
  return found;
}

/** Splits a name as `wordsOf` does. Gives the hash of its last word, for the next phrase. */
function findWords(
  wanted: WantedTerms,
  bytes: Uint8Array,
  from: number,
  to: number,
  earlier: number,
  found: number[],
): number {
  const classes = CLASSES;
  let last = earlier;
  for (let at = from; at < to; ) {
    const start = at;
    while (at < to && classes[bytes[at] ?? 0] === 2) at++;
    // In `HTTPServer`, the last capital begins the next word.
    if (at - start > 1 && at < to && classes[bytes[at] ?? 0] === 1) at--;
    else while (at < to && classes[bytes[at] ?? 0] === 1) at++;
    if (at === start) {
      at++;
      continue;
    }
    const isPlural = at - start > 3 && ((bytes[at - 1] ?? 0) | 32) === 115;
    let word = SEED;
    for (let letter = start; letter < (isPlural ? at - 1 : at); letter++)
      word = Math.imul(word ^ ((bytes[letter] ?? 0) | 32), PRIME);
    note(wanted.table, wanted.shift, word ^ SALTS.word, found);
    if (wanted.phrases && last !== 0) note(wanted.table, wanted.shift, pairHash(last, word), found);
    last = word;
  }
  return last;
}

/** The letter of `\n`, `\r` or `\t` is no part of the word that follows it. */
const isEscape = (byte: number) => byte === 110 || byte === 114 || byte === 116;

/** Whether the byte at `at` joins two names: a dash, slash or colon, or a dot between digits. */
function joins(bytes: Uint8Array, at: number): boolean {
  const byte = bytes[at] ?? 0;
  if (byte === 46) return CLASSES[bytes[at + 1] ?? 0] === 3 && CLASSES[bytes[at - 1] ?? 0] === 3;
  return (byte === 45 || byte === 47 || byte === 58) && CLASSES[bytes[at + 1] ?? 0] !== 0;
}
