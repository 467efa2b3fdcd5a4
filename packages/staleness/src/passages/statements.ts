import { joinedTokensOf, wordsOf } from "../code/terms.js";
import { once } from "../memo.js";
import { identifiersOfSpan, isFileName, isShaped, LONGEST_TOKEN } from "../names/identifiers.js";
import type { Passage } from "./passages.js";
import { STOP_WORDS } from "./stop-words.js";

/** What a passage states that the code could contradict. The functions are for what few passages are asked. */
export interface Statements {
  /** The names in its code spans that can only be identifiers, such as `sendAll`. */
  identifiers: string[];
  /** Other tokens that are no ordinary words: `--dry-run`, `agent:done`, `0.4.0`, and identifiers outside code spans. */
  tokens: string[];
  /** The names in its code spans that could as well be ordinary words, such as `master`. */
  plainNames: string[];
  /** Its numbers, versions, truth values and the texts of its code spans. */
  literals(): string[];
  /** The keys that it writes with a value, as `wrap = true` does, each with that literal. */
  pairs(): [string, string][];
  /** Its words, as the code's are counted. An identifier gives its parts. */
  words(): string[];
  /** Each pair of neighbouring words. */
  phrases(): string[];
}

const NUMBER_WORDS = "two three four five six seven eight nine ten eleven twelve".split(" ");
const LONG_NAME = /[\w$]{6,}/g;
/** A dump pasted into a page states nothing that is worth minutes of work. */
const MOST_CHARACTERS = 20_000;

const distinct = (items: string[]) => [...new Set(items)];

/** `owner/repo` and `read/write` are placeholders or prose, and `Support/Acme` is part of a path with spaces. */
const isDistinctive = (token: string) => !/^[a-z]+\/[a-z]+$|^[A-Z]\w*\//.test(token);

export function statementsOf({ kind, text: whole, plain: allPlain, spans: allSpans }: Passage): Statements {
  const text = allPlain.slice(0, MOST_CHARACTERS);
  const spans = allSpans.slice(0, 500).filter((span) => span.length <= 10 * LONGEST_TOKEN);
  const identifiers = distinct(spans.flatMap(identifiersOfSpan));
  const quotedCode = kind === "code" ? [whole.slice(0, MOST_CHARACTERS)] : spans;
  const pairs = once(() => quotedCode.flatMap(pairsOf));
  const pieces = quotedCode
    .flatMap((span) => span.split(/\s+/))
    .filter((piece) => piece.length <= LONGEST_TOKEN && !isFileName(piece) && !piece.includes("://"));
  const shaped = (text.match(LONG_NAME) ?? []).filter((name) => !/^\d/.test(name) && isShaped(name));
  const types = pieces.flatMap((piece) => piece.match(/\b[A-Z][a-z]{3,}(?=::)/g) ?? []);
  const tokens = distinct([
    ...pieces.flatMap(joinedTokensOf).filter(isDistinctive),
    ...types,
    ...shaped,
  ]).filter((token) => !identifiers.includes(token));
  const plain = spans.filter(
    (span) => /^["']?[:@#.]?[A-Za-z][\w.:]{2,80}["']?$/.test(span) && !isFileName(span),
  );
  const plainNames = distinct(plain.flatMap((span) => span.match(/[A-Za-z]\w{2,}/g) ?? [])).filter(
    (name) => !isShaped(name),
  );
  const prose = kind === "code" ? "" : text;
  return {
    identifiers,
    tokens,
    plainNames: plainNames.filter((name) => !identifiers.includes(name)),
    literals: once(() => distinct([...literalsOf(text, spans), ...pairs().map(([, literal]) => literal)])),
    pairs,
    words: once(() => distinct(wordsOf(prose)).filter(isTelling)),
    phrases: once(() => distinct(prose.split(/[,;:.()|]\s/).flatMap(phrasesOf))),
  };
}

const isTelling = (word = "") => word.length > 2 && !STOP_WORDS.has(word);

function phrasesOf(clause: string): string[] {
  const words = wordsOf(clause);
  return words.flatMap((word, at) =>
    isTelling(word) && isTelling(words[at + 1]) ? `${word} ${words[at + 1]}` : [],
  );
}

const PAIR = /(?<![\w$])([A-Za-z_$][\w$]{0,80})["']? ?[=:] ?["']?([^\s"'=:,;(){}[\]]{1,80})(?=["',;)}\s]|$)/g;

const pairsOf = (code: string) =>
  [...code.matchAll(PAIR)].map(([, key = "", value = ""]): [string, string] => [
    key,
    /^\d[\d_]*$/.test(value)
      ? value.replaceAll("_", "")
      : value.replace(/^(?:True|False)$/, (truth) => truth.toLowerCase()),
  ]);

/** The code holds "5 seconds" as 5000, and "2 minutes" as 120 or 120000. */
function durationsIn(text: string): string[] {
  const durations = text.matchAll(
    /(?<![\w.])(\d{1,6}(?:\.\d{1,3})?)[ -]?(s|sec|second|min|minute|h|hour)s?\b/g,
  );
  return [...durations].flatMap(([, amount, unit = ""]) => {
    const seconds = Number(amount) * (unit.startsWith("s") ? 1 : unit.startsWith("m") ? 60 : 3600);
    return [seconds, seconds * 1000].map((each) => String(Math.round(each * 1000) / 1000));
  });
}

function literalsOf(text: string, spans: string[]): string[] {
  const numbers = (text.match(/(?<![\w.])v?\d(?:[\d_]|[.,]\d){0,30}/g) ?? []).map((number) =>
    number.replace(/[v_,]/g, ""),
  );
  const spelt = (text.toLowerCase().match(/\b[a-z]{3,6}\b/g) ?? []).flatMap((word) => {
    if (word === "true" || word === "false") return word;
    return NUMBER_WORDS.includes(word) ? String(NUMBER_WORDS.indexOf(word) + 2) : [];
  });
  const quoted = [...text.matchAll(/"([^"\n]{1,80})"|'([^'\s]{1,80})'/g)].map(
    ([, double, single]) => double ?? single ?? "",
  );
  const alone = spans.filter((span) => span.length <= 80).map((span) => span.replace(/^["']|["']$/g, ""));
  return [...numbers, ...durationsIn(text), ...spelt, ...quoted, ...alone];
}
