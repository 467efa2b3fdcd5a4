// The rules compare how often a term stands in two versions of a file. The line
// `let max_tries = "--dry-run"; // no` holds these terms:
//
//   name     let  max_tries  dry  run  dry-run         as written, outside comments and test modules
//   mention  the same, and no                          as written, anywhere
//   word     let  max  trie  dry  run                  in lower case, without a plural s, outside comments
//   phrase   let max,  max trie,  trie dry,  dry run   neighbouring words of a line

type TermKind = "name" | "mention" | "word" | "phrase";
/** A kind and a text, such as `name:max_tries`. */
export type Term = `${TermKind}:${string}`;

/** The words of a text, spelled as the code's are counted. */
export function wordsOf(text: string): string[] {
  const words = text.match(/[A-Z]+(?![a-z])|[A-Z]?[a-z]+/g) ?? [];
  return words
    .map((word) => word.toLowerCase())
    .map((word) => (word.length > 3 && word.endsWith("s") ? word.slice(0, -1) : word));
}

/** The tokens of a text that join names with single dashes, slashes or colons, or digits with dots. */
export const joinedTokensOf = (text: string) =>
  (text.match(/\w+(?:(?:[-/:]|(?<=\d)\.(?=\d))\w+)*/g) ?? []).filter((token) => /\W/.test(token));
