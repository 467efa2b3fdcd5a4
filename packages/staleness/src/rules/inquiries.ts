import type { Memory } from "../checkout.js";
import type { Inquiry } from "../code/reading.js";
import { type Term, wordsOf } from "../code/terms.js";
import { fingerprint } from "../memo.js";
import type { Statements } from "../passages/statements.js";
import type { Claim } from "./evidence.js";

/** What a page wants to know of each of its files. Of one that has not changed, it is only what is still there. */
export interface Inquiries {
  ofChanged: Inquiry;
  ofUnchanged: Inquiry;
}

export function inquiriesOf(memory: Memory, claims: Claim[], leads: boolean): Inquiries {
  const key = fingerprint("inquiries", leads, ...claims.map(({ passage }) => passage.text));
  const [known] = memory.get([key]).values();
  if (known) return JSON.parse(known);
  const inquiries = inquiriesAbout(
    claims.map(({ statements }) => statements),
    leads,
  );
  memory.set(key, JSON.stringify(inquiries));
  return inquiries;
}

export function inquiriesAbout(all: Statements[], leads: boolean): Inquiries {
  const distinct = (texts: string[][]) => [...new Set(texts.flat())];
  const names = distinct(all.flatMap((each) => [each.identifiers, each.tokens, each.plainNames]));
  const lasting = [
    ...names.map((name): Term => `name:${name}`),
    ...distinct(leads ? all.map((each) => each.phrases()) : []).map((phrase): Term => `phrase:${phrase}`),
  ];
  const words = distinct(all.map((each) => each.words())).map((word): Term => `word:${word}`);
  const stating = all.filter((each) => each.literals().length > 0);
  const values = {
    literals: distinct(stating.map((each) => each.literals())),
    words: distinct(
      stating.flatMap((each) => [
        each.words(),
        ...[...each.identifiers, ...each.tokens, ...each.pairs().map(([key]) => key)].map(wordsOf),
      ]),
    ),
  };
  return { ofChanged: { terms: [...lasting, ...words], values }, ofUnchanged: { terms: lasting } };
}
