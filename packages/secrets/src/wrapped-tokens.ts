// A PDF, a mail or a terminal breaks a long token at the margin, or after one of its hyphens:
//
//   Our key is sk-proj-
//   z4PhNX7vuL3xVChQ1m2AB9Yg5AULVxXcgSpIdNs6c5H0NE8XYXysPDGNKHfuwvY7kxvUdB
//   eoGlODJ6SfaPgIrm and it expires in May.
import type { Match } from "./match.js";
import { type RewrittenText, rewrite } from "./rewrite.js";
import { isMostlyWords } from "./tokens.js";

const WRAP = /(?=[ \t\r\n])(?<=[\w+/.=-]{16}|\w-)[ \t]*\r?\n[ \t]*(?=[\w+/.=-])/g;
const REST = /^[\w+/.-]*=*/;
const RANDOM_END = /[A-Za-z]\d+[A-Za-z]|[a-z][A-Z]{2}|\d{8}/;
const LONGEST_REST = 200;
const WORD_OR_NUMBER = /^(?:[A-Z]?[a-z]+|[\d\W_]*)\.?$/;
/** After a token that is whole already, less than this is more likely the start of the next sentence. */
const SHORTEST_FURTHER_REST = 8;

/**
 * The text without the line breaks that may stand inside a token. `found` is what it holds with those breaks. A token's
 * last few letters can look like a word, so with `joinsWords` a word is joined too, to a run that is no secret without it.
 */
export function withoutWraps(from: RewrittenText, found: Match[], joinsWords: boolean): RewrittenText {
  const isSecret = new Uint8Array(found.length > 0 ? from.text.length : 0);
  for (const { start, end } of found) isSecret.fill(1, start, end);
  return rewrite(from, WRAP, (wrap, at) => {
    const start = at + wrap.length;
    const line = from.text.slice(start, start + LONGEST_REST);
    const [rest = ""] = REST.exec(line) ?? [];
    const isSetting = rest.endsWith("=") && /^[\w"']/.test(line.slice(rest.length));
    if (isSetting || isSecret.subarray(start, start + rest.length).includes(1)) return wrap;
    const isWord = WORD_OR_NUMBER.test(rest) || isMostlyWords(rest);
    if (isSecret[at - 1] === 1) return isWord || rest.length < SHORTEST_FURTHER_REST ? wrap : "";
    return !isWord || (joinsWords && RANDOM_END.test(from.text.slice(Math.max(0, at - 16), at))) ? "" : wrap;
  });
}
