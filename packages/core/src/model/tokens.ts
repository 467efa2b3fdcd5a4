/** An estimate: four ASCII characters, or one of any other, to a token. */
export function tokensIn(text: string): number {
  const ascii = text.replace(/[\u0080-\uffff]/g, "").length;
  return Math.ceil(ascii / 4) + text.length - ascii;
}

const CUT_MARK = "[The rest is left out.]";

/** As much of the start of `text` as fits, with a mark if that is not all. It cuts no word of ASCII, which may be a secret. */
export function cutToTokens(text: string, most: number): string {
  if (tokensIn(text) <= most) return text;
  let room = most - tokensIn(CUT_MARK) - 1;
  let end = 0;
  for (const { 0: word, index } of text.matchAll(/[!-~]+\s*|\S\s*/gu)) {
    room -= /[\u0080-\uffff]/.test(word) ? tokensIn(word) : word.length / 4;
    if (room < 0) break;
    end = index + word.length;
  }
  return `${text.slice(0, end).trimEnd()}\n${CUT_MARK}`;
}
