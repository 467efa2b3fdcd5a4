import { posix } from "node:path";
import type { Doubt } from "../model.js";
import { type Passage, sentencesOf } from "../passages/passages.js";

const MOST_CHARACTERS = 200;
const LEAD_IN = 80;

/** The sentence of a passage that a doubt is about, on one line, and cut down if it is long. */
export function quoteOf(
  { text }: Pick<Passage, "text">,
  { signal, what, was }: Pick<Doubt, "signal" | "what" | "was">,
): string {
  const sentences = sentencesOf(text);
  const value = signal === "value-changed" ? was?.replace(/^["']|["']$/g, "") : undefined;
  const needles = [what, value, posix.basename(what), ...what.split(" ")].flatMap(
    (each) => each?.toLowerCase() || [],
  );
  for (const needle of needles) {
    const sentence = sentences.find((each) => each.toLowerCase().includes(needle));
    if (sentence) return around(sentence, sentence.toLowerCase().indexOf(needle));
  }
  return around(sentences[0] ?? "", 0);
}

function around(sentence: string, focus: number): string {
  const start = Math.max(0, Math.min(focus - LEAD_IN, sentence.length - MOST_CHARACTERS));
  const end = start + MOST_CHARACTERS;
  let cut = sentence.slice(start, end);
  // Cut between words, or else between characters.
  if (start > 0) cut = `…${cut.replace(/^\S{0,40} |^[\uDC00-\uDFFF]/, "")}`;
  if (end < sentence.length) cut = `${cut.replace(/ \S{0,40}$|[\uD800-\uDBFF]$/, "")}…`;
  return cut;
}
