import type { Haystack, WordFinder } from "../search/occurrences.js";

const WORD_CHARACTER = /[\p{L}\p{N}\p{M}]/u;

/** A word starts or ends at `at`, or a part of a camelCase word does. */
function isEdge({ cased, lower }: Haystack, at: number): boolean {
  if (!WORD_CHARACTER.test(lower[at - 1] ?? "") || !WORD_CHARACTER.test(lower[at] ?? "")) return true;
  const isUpper = (offset: number) => cased[offset] !== lower[offset];
  return isUpper(at) && (!isUpper(at - 1) || (!isUpper(at + 1) && WORD_CHARACTER.test(lower[at + 1] ?? "")));
}

/** Finds any of `forms` as a whole word. */
export function formFinder(forms: string[]): WordFinder {
  // A pattern tries its choices in order, and the longest must win. The forms hold only letters.
  const pattern = new RegExp(forms.toSorted((a, b) => b.length - a.length).join("|"), "g");
  const lengthAt = (haystack: Haystack, at: number) =>
    forms.find((form) => haystack.lower.startsWith(form, at) && isEdge(haystack, at + form.length))?.length ??
    0;
  return {
    find: (haystack) =>
      Array.from(haystack.lower.matchAll(pattern))
        .filter(({ 0: form, index }) => isEdge(haystack, index) && isEdge(haystack, index + form.length))
        .map(({ index }) => index),
    endOf: (haystack, at) => at + lengthAt(haystack, at),
  };
}
