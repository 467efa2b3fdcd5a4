import { type RewrittenText, rewrite } from "./rewrite.js";
import { PLACEHOLDER } from "./tokens.js";

// Only known tags are markup, since `<password>` is a placeholder. Those with `w:` are Word's.
const INLINE_TAGS =
  "a|abbr|b|bdi|bdo|big|cite|code|data|del|dfn|em|font|i|ins|kbd|label|mark|nobr|s|samp|small|span|strike|strong|sub|sup|tspan|tt|u|var|wbr|w:[a-z]+";
const BREAKING_TAGS = "blockquote|br|dd|div|dt|li|p|pre|td|th|tr|w:br|w:p";
const tagOf = (names: string) => String.raw`</?(?:${names})(?:\s[^<>]*|/)?>`;

const BREAK = new RegExp(`^${tagOf(BREAKING_TAGS)}`, "i");

// Each run ends at the sign that would start the next match, which keeps the search linear.
const MARK = new RegExp(
  [
    "[*~`]+",
    tagOf(`${BREAKING_TAGS}|${INLINE_TAGS}`),
    "<!-- *-->",
    // The two halves of a link around its text. Its target may hold brackets.
    String.raw`\[(?=[^[\]]*\]\()|\]\([^()]*(?:\([^()]*\)[^()]*){0,4}\)`,
    // A terminal's colours, which `grep` puts around the part of a token that it matched.
    String.raw`\x1b\[[\d;]*[mK]`,
  ].join("|"),
  "gi",
);

const NOTE_MARK = new RegExp(
  [
    "<!--(?:(?!<!--)[^]){0,2000}?-->",
    // A highlight's mark at the end of a word may be the padding of Base64, so it goes only if it follows some.
    String.raw`==(?=[\w+/.~-])|(?<==)==(?!=)`,
    // The two halves of a wiki link, with its target if it has a text of its own.
    String.raw`\[\[(?:[^[\]|\n]*\|)?|\]\]`,
    // The two halves of a link by reference.
    String.raw`\[(?=[^[\]]*\]\[)|\]\[[^[\]]*\]`,
  ].join("|"),
  "g",
);

/** Padding ends a token, so no word is joined to it. The sign after a label such as `AccountKey` is none. */
const ENDS_IN_PADDING = /(?<!key|token)=$/i;

// Some tokens hold `_-` or `_.`, so an underscore before those signs ends a word only after a long run of letters.
const OUTER_UNDERSCORES = /(?<![\w-]|\w\.)_+|(?<!_)_+(?![\w-]|\.\w)|(?<=[A-Za-z0-9]{16})_+(?!\w)/g;
// A converter writes lowered text after a token as `_2`, and people add `_old` to one.
const SUFFIX_UNDERSCORE = /_(?<=[A-Za-z0-9]{16}_)(?=[A-Za-z0-9]{1,8}(?![\w-]))/g;
const BARE_UNDERSCORES = /(?<![\\_])_+|(?<=\\_)_+/g;
const LONG_WORD = /(?<![\w\\/+-])[\w\\/+-]{20,}/g;

/** The text without tags, links' targets, and the marks of emphasis, code and struck-out text. Underscores stay. */
export const withoutMarks = (from: RewrittenText) =>
  rewrite(from, MARK, (mark) => (BREAK.test(mark) ? "\n" : ""));

/**
 * The text without comments, highlights, and the marks of wiki links and of links by reference. These are apart from
 * the other marks because they can hold a secret or be part of one.
 */
export const withoutNoteMarks = (from: RewrittenText) =>
  rewrite(from, NOTE_MARK, (_, at) =>
    ENDS_IN_PADDING.test(from.text.slice(Math.max(0, at - 6), at)) ? " " : "",
  );

/** The text without the underscores that begin or end a word, or that tie a short suffix to a long one. */
export const withoutOuterUnderscores = (from: RewrittenText) =>
  rewrite(
    rewrite(from, OUTER_UNDERSCORES, () => ""),
    SUFFIX_UNDERSCORE,
    () => " ",
  );

/**
 * The text without the underscores that a converter wrote for italics inside a long word. They are known by standing
 * beside escaped ones, or by being one pair in a word with a digit. So `from` must still have its escapes.
 */
export function withoutInnerUnderscores(from: RewrittenText): RewrittenText {
  const marks = new Set<number>();
  for (const { 0: word, index } of from.text.matchAll(LONG_WORD)) {
    if (!word.includes("_") || PLACEHOLDER.test(word)) continue;
    const runs = [...word.matchAll(BARE_UNDERSCORES)];
    if (word.includes("\\_") || (runs.length === 2 && /\d/.test(word)))
      for (const run of runs) marks.add(index + run.index);
  }
  return marks.size === 0 ? from : rewrite(from, BARE_UNDERSCORES, (run, at) => (marks.has(at) ? "" : run));
}
