// A passage is dated by its key, which is its words without all that `mv`, a followed rename, a re-wrap or
// emphasis alters. "See **[retries](a/b.md)** in `src/a.ts` [@x]" has the key "See retries in".
import { markdownBlocks, splitFrontmatter } from "@codealmanac/wiki-format/markdown";
import { distance } from "fastest-levenshtein";
import { groupBy } from "../memo.js";

const REFERENCE = /\]\([^()]*\)|\[\[[^[\]]*\]\]|\[[@^][^[\]]*\]/g;
/** A whole run of the characters of paths, if it has a slash or a dot before its end. */
const RUN = /(?<![\w./@-])[\w@-]*(?:\/|\.(?=[\w./@-]))[\w./@-]*/g;
const PATH = /\w\/|\/\w|\.[a-z]{1,5}\.?$/;
const WORD = /[\w\u00c0-\u1fff\u3040-\uffff]+/g;

/** The text without its link targets, citations and paths. */
export const withoutReferences = (text: string) =>
  text.replace(REFERENCE, " ").replace(RUN, (run) => (PATH.test(run) ? " " : run));

/** The key of a text that is without references already. */
export const keyOf = (plain: string) => (plain.match(WORD) ?? []).join(" ");

/** The key of the line that says when a page was verified. No passage has a key like it. */
export const verifiedKey = (value: string) => `\0verified ${value}`;

/** The key of a page's reference to a file. */
export const citationKey = (path: string) => `\0cites ${path.replace(/\/$/, "").split("/").at(-1)}`;

/** Reads the keys of a page's versions. Most passages stand in many, and each is worked out once. */
export function createKeyReader(citedPaths: string[]): (text: string) => Set<string> {
  const known = new Map<string, string>();
  const citations = [...new Set(citedPaths.map(citationKey))];
  return (text) => {
    const { yaml = "", body } = splitFrontmatter(text.replace(/\r(?!\n)/g, "\n"));
    const keys = new Set(citations.filter((key) => text.includes(key.slice(key.indexOf(" ") + 1))));
    for (const value of verifiedValues(yaml)) keys.add(verifiedKey(value));
    for (const block of markdownBlocks(body)) {
      const key = known.get(block.text) ?? keyOf(withoutReferences(block.text));
      known.set(block.text, key);
      keys.add(key);
    }
    return keys;
  };
}

/** The value of `verified`, and each `at` below it. A page has many versions, so its YAML is not parsed. */
function verifiedValues(yaml: string): string[] {
  const block = /^["']?verified["']?:.*(?:\r?\n(?![^\s#-]).*)*/m.exec(yaml)?.[0] ?? "";
  const values = [
    /: *["']?([^"'#\r\n]{1,60})/.exec(block),
    ...block.matchAll(/\bat["']?: *["']?([^"'#,}\r\n]{1,60})/g),
  ];
  return values.flatMap((match) => match?.[1]?.trim() ?? []);
}

/** A slip keeps each word's first letter, so only keys with the same initials need comparing. */
const initialsOf = (key: string) => key.replace(/(?<=[^ ])[^ ]+/g, "");
const MOST_COMPARED = 20;

/** Gives the key in `before` that says what a key says in `after`: itself, or one from which a typo was fixed. */
export function earlierSpellings(
  after: Set<string>,
  before: Set<string>,
): (key: string) => string | undefined {
  let vanished: Map<string, string[]> | undefined;
  return (key) => {
    if (before.has(key)) return key;
    if (key.startsWith("\0")) return undefined;
    vanished ??= groupBy(
      [...before].filter((old) => !after.has(old)),
      initialsOf,
    );
    return vanished
      .get(initialsOf(key))
      ?.slice(0, MOST_COMPARED)
      .find((old) => differsByOneSlip(key, old));
  };
}

function differsByOneSlip(key: string, old: string): boolean {
  if (Math.abs(old.length - key.length) > 2) return false;
  const olds = old.split(" ");
  const [only, another] = key
    .split(" ")
    .flatMap((word, at) => (word === olds[at] ? [] : [{ word, was: olds[at] ?? "" }]));
  if (!only || another) return false;
  // Numbers, identifiers and short words change the meaning with one letter.
  return (
    /^\p{L}\p{Ll}{4,40}$/u.test(only.word) &&
    /^\p{L}\p{Ll}{3,40}$/u.test(only.was) &&
    distance(only.word, only.was) <= 2
  );
}
