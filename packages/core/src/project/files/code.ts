import { isCode, readCodeFile } from "@codealmanac/staleness/names";
import type { Repository, WorkTree } from "../../ports/repository.js";

/** With no more words than this to find, looking for each beats splitting the text. */
const FEW = 12;

/** One character for each byte, which is enough to find names. Empty for a file that is binary or cannot be opened. */
export const readCode = (tree: WorkTree, path: string) =>
  readCodeFile(tree.top, path)?.toString("latin1") ?? "";

/** Those of `words` that stand in `text` as whole words. */
function wordsIn(text: string, words: Set<string>): Set<string> {
  const found = new Set<string>();
  if (words.size <= FEW && ![...words].some((word) => text.includes(word))) return found;
  for (const word of text.match(/[\w$]+/g) ?? []) {
    // A page may leave out the sigil of a PHP or shell variable.
    const name = word.startsWith("$") && !words.has(word) ? word.slice(1) : word;
    if (words.has(name)) found.add(name);
  }
  return found;
}

/** Those of `words` that no code in the work tree holds. */
export async function absentFromCode(
  repository: Repository,
  tree: WorkTree,
  words: string[],
): Promise<Set<string>> {
  const absent = new Set(words);
  for (const path of absent.size > 0 ? await repository.history.files(tree, "") : []) {
    if (absent.size === 0) break;
    if (isCode(path)) for (const word of wordsIn(readCode(tree, path), absent)) absent.delete(word);
  }
  return absent;
}
