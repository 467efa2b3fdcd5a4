import { lstatSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { hasCode } from "../../model/errors.js";
import type { Repository, WorkTree } from "../../ports/repository.js";

const MOST_BYTES = 8 * 2 ** 20;
/** With no more words than this to find, looking for each beats splitting the text. */
const FEW = 12;

/** Prose repeats a name long after the code has dropped it. */
export const isCode = (path: string) =>
  !/\.(?:md|mdx|markdown)$|(?:^|\/)\.?almanac\/topics\.yaml$/i.test(path);

/** One character for each byte, which is enough to find names. Empty for a binary file. */
export const codeText = (bytes: Buffer | undefined) =>
  !bytes || bytes.length > MOST_BYTES || bytes.subarray(0, 8000).includes(0) ? "" : bytes.toString("latin1");

export function readCode(tree: WorkTree, path: string): string {
  try {
    const found = lstatSync(join(tree.top, path));
    return found.isFile() && found.size <= MOST_BYTES ? codeText(readFileSync(join(tree.top, path))) : "";
  } catch (error) {
    if (hasCode(error, "ENOENT", "ENOTDIR")) return "";
    throw error;
  }
}

/** Those of `words` that stand in `text` as whole words. */
export function wordsIn(text: string, words: Set<string>): Set<string> {
  const found = new Set<string>();
  if (words.size <= FEW && ![...words].some((word) => text.includes(word))) return found;
  for (const word of text.match(/[\w$]+/g) ?? []) {
    // A page may leave out the sigil of a PHP or shell variable.
    const name = word.startsWith("$") && !words.has(word) ? word.slice(1) : word;
    if (words.has(name)) found.add(name);
  }
  return found;
}

/** Those of `words` that no code in the work tree holds. `likely` files are read first. */
export async function absentFromCode(
  repository: Repository,
  tree: WorkTree,
  words: Iterable<string>,
  likely: string[] = [],
) {
  const absent = new Set(words);
  const strike = (paths: string[]) => {
    for (const path of paths.filter(isCode)) {
      if (absent.size === 0) return;
      for (const word of wordsIn(readCode(tree, path), absent)) absent.delete(word);
    }
  };
  strike(likely);
  if (absent.size > 0) strike(await repository.history.files(tree, ""));
  return absent;
}
