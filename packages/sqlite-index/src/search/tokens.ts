const NOT_ASCII = /[\u0080-\uFFFF]+/g;
// Thai, Hangul, kana and Han: a word in these can begin anywhere in a run of letters.
const UNSPACED =
  /[\u0E01-\u0E4E\u3005\u3041-\u30FA\u30FC-\u30FF\u3400-\u9FFF\uAC00-\uD7AF\u{20000}-\u{323AF}]+/gu;
// A camelCase word from its first joint on, with the whole word captured. Starting at a capital passes over most text at once.
const CAMEL_TAIL = /[A-Z](?:(?<=[a-z\d][A-Z])|(?<=[A-Z]{2})(?=[a-z]{2}))[A-Za-z\d]*(?<=([A-Za-z\d]+))/g;
const CAMEL_JOINT = /(?<=[a-z\d])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z]{2})/g;

/** Without accents, ligatures or wide forms. Case stays. */
export function fold(text: string): string {
  return text.replace(NOT_ASCII, (run) =>
    run
      .normalize("NFKD")
      .replace(/[\u0300-\u036F\uFE00-\uFE0F]/g, "")
      .replaceAll("ß", "ss")
      .replaceAll("ı", "i")
      .normalize("NFC"),
  );
}

export const splitCamel = (word: string) => word.replace(CAMEL_JOINT, " ");
// The pattern takes longer to compile than plain text takes to rule out.
const isAscii = (text: string) => text.search(NOT_ASCII) === -1;
export const isUnspaced = (word: string) => !isAscii(word) && word.search(UNSPACED) !== -1;
export const setApartUnspaced = (text: string) => (isAscii(text) ? text : text.replace(UNSPACED, " $& "));

/** Each character with the next; the last stands alone, so that every character begins a token. */
export function pairsOf(run: string): string[] {
  return [...run].map((char, at, chars) => char + (chars[at + 1] ?? ""));
}

/**
 * Prepares text for SQLite's tokeniser, which splits at punctuation, folds case and stems. This adds
 * what it lacks: the parts of camelCase words, and words in scripts written without spaces.
 */
export function searchable(text: string): string {
  return fold(text)
    .replaceAll("_", " ")
    .replace(UNSPACED, (run) => ` ${pairsOf(run).join(" ")} `)
    .replace(CAMEL_TAIL, (tail, word: string) => `${tail} ${splitCamel(word)}`);
}
