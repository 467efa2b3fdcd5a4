// Where a formula ends. TeX is full of brackets that look like links, as in `$w[i](t)$`. A dollar sign is more often
// a price or a variable, though, and `\(` an escaped parenthesis, so each form has a test that tells them apart.
// Every search stops at the next mark of its own kind, which keeps the work linear.
import { matchAt } from "./destination.js";

const DOLLAR_OR_CODE = /\\.|[$`]/gs;
const PRICE = /\$\d[\d,.]{0,20}[a-z]{0,2}[,.;:]?\s+(?:[a-z]{2}|\[\[)/iy;
const PARENTHESIS = /\\[\\()]/g;
const BRACKET = /\\[\\[\]]/g;
/** A citation, a bracket among words, or a link to a file. Exporters write `\(see [the guide](guide.md)\)`. */
const PROSE = /`|\[@|(?:^|\s)(?:\[\[?[a-z]{3}|[a-z]{3,30} \[)|\]\([^\s()]*(?:\.[a-z]{2}|#)/i;
/** A citation or wikilink that stands as a word. Between dollar signs, it shows that the signs are no pair. */
const WIKI_SYNTAX = /[\s(]\[(?:@\w|\[[a-z][\w/.-]{2,200}(?:\]\]|[|#]))/i;
const ENVIRONMENT = /\\(begin|end)\{(?:equation|align|alignat|flalign|gather|multline|eqnarray)\*?\}/g;
const ENVIRONMENT_START = new RegExp(ENVIRONMENT.source, "y");
const HEADING_OR_FENCE = /\n[ \t>]*(?:#{1,6} |```|~~~)/;
/** Punctuation, a number or a label may follow a displayed formula. */
const DISPLAY_END = /[ \t]*(?:[.,;]|\([^()\n]*\)|\{[^{}\n]*\})?[ \t]*(?:\r?\n|$)/y;

/** The offset just past the formula that starts at `at`: `$…$`, `$$…$$`, `\(…\)`, `\[…\]` or an environment. */
export function formulaEnd(text: string, at: number): number | undefined {
  if (text[at] === "$") {
    const end = text[at + 1] === "$" ? doubleDollarEnd(text, at) : dollarEnd(text, at);
    return end === undefined || WIKI_SYNTAX.test(text.slice(at, end)) ? undefined : end;
  }
  if (text.startsWith("\\begin{", at)) return environmentEnd(text, at);
  const end = backslashEnd(text, at);
  return end === undefined || PROSE.test(text.slice(at + 2, end)) ? undefined : end;
}

/** The end of a formula that starts a line at `at` and ends a later one. It may hold blank lines and list markers. */
export function displayedFormulaEnd(text: string, at: number, lineEnd: number): number | undefined {
  let end: number | undefined;
  if (text.startsWith("$$", at)) end = text.indexOf("$$", at + 2) + 2;
  else if (text.startsWith("\\begin{", at)) end = environmentEnd(text, at);
  else if (text.startsWith("\\[", at) && text.slice(at + 2, lineEnd).trim() === "")
    end = backslashEnd(text, at);
  if (end === undefined || end <= lineEnd || matchAt(DISPLAY_END, text, end) === undefined) return undefined;
  return HEADING_OR_FENCE.test(text.slice(at, end)) ? undefined : end;
}

/** A longer run of signs, as in a price range of `$$$`, neither opens nor closes a formula. */
function doubleDollarEnd(text: string, at: number): number | undefined {
  const close = text.indexOf("$$", at + 2);
  if (close === -1 || [text[at - 1], text[at + 2], text[close + 2]].includes("$")) return undefined;
  return text.slice(at, close).includes("`") ? undefined : close + 2;
}

/**
 * Pandoc's rule is that no space is inside either sign. Ours adds that no word is outside them, as in `($PATH)`,
 * and that no closing punctuation follows the first, as in `Price ($)`.
 */
function dollarEnd(text: string, at: number): number | undefined {
  const mayOpen = /[^\s)",;]/.test(text.charAt(at + 1)) && !/[a-z\d]/i.test(text.charAt(at - 1));
  if (!mayOpen || matchAt(PRICE, text, at)) return undefined;
  const close = nextMark(DOLLAR_OR_CODE, text, at + 1, (mark) => mark.length === 1);
  if (close?.[0] !== "$") return undefined;
  const mayClose = /\S/.test(text.charAt(close.index - 1)) && !/[\w{]/.test(text.charAt(close.index + 1));
  return mayClose ? close.index + 1 : undefined;
}

function backslashEnd(text: string, at: number): number | undefined {
  const opener = text.slice(at, at + 2);
  if (opener !== "\\(" && opener !== "\\[") return undefined;
  const close = nextMark(opener === "\\(" ? PARENTHESIS : BRACKET, text, at + 2, (mark) => mark !== "\\\\");
  return close && close[0] !== opener ? close.index + 2 : undefined;
}

/** MathJax takes `\begin{align}…\end{align}` and its like for a formula without any dollar signs. */
function environmentEnd(text: string, at: number): number | undefined {
  if (!matchAt(ENVIRONMENT_START, text, at)) return undefined;
  const close = nextMark(ENVIRONMENT, text, at + 1, () => true);
  return close?.[1] === "end" ? close.index + close[0].length : undefined;
}

function nextMark(marks: RegExp, text: string, from: number, counts: (mark: string) => boolean) {
  marks.lastIndex = from;
  let match = marks.exec(text);
  while (match && !counts(match[0])) match = marks.exec(text);
  return match;
}
