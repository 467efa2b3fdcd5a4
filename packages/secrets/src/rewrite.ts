import type { Match } from "./match.js";

/** A text that was derived from the raw one, with the way back. */
export interface RewrittenText {
  text: string;
  /** Moves matches, which must be in order and apart, to the offsets of all that spells them in the raw text. */
  toRaw<Found extends Match>(matches: Found[]): Found[];
}

type Replace = (written: string, offset: number) => string;

export const rawReading = (text: string): RewrittenText => ({ text, toRaw: (matches) => matches });

/** Replaces each match of `pattern`, which is global and has no capturing group. Gives `from` if nothing changes. */
export function rewrite(from: RewrittenText, pattern: RegExp, replace: Replace): RewrittenText {
  const text = from.text.replace(pattern, replace);
  if (text === from.text) return from;
  return {
    text,
    toRaw(matches) {
      // Few texts hold a secret, so the replacements are found again here, and no table of offsets is kept.
      if (matches.length === 0) return [];
      const back = createOffsetWalk(from.text, pattern, replace);
      return from.toRaw(
        matches.map((match) => ({
          ...match,
          start: back(match.start, "start"),
          end: back(match.end, "end"),
        })),
      );
    },
  };
}

/** Turns offsets after the replacements into offsets before them. It must be asked in rising order. */
function createOffsetWalk(before: string, pattern: RegExp, replace: Replace) {
  const replacements = before.matchAll(pattern);
  let next = replacements.next();
  let shift = 0;
  return (offset: number, side: "start" | "end"): number => {
    for (; !next.done; next = replacements.next()) {
      const { 0: written, index } = next.value;
      const start = index - shift;
      if (offset < start || (offset === start && side === "end")) break;
      const read = replace(written, index);
      if (read !== written && offset < start + read.length)
        return side === "start" ? index : index + written.length;
      shift += written.length - read.length;
    }
    return offset + shift;
  };
}
