/** A stretch of the plain text being built. A mark's piece is shortened once its partner is found. */
export interface TextPiece {
  text: string;
}

/** ASCII is tested apart, since compiling the Unicode classes would add a millisecond or two to each search. */
const isPunctuation = (char: string) => (char < "\x80" ? /[!-/:-@[-`{-~]/ : /[\p{P}\p{S}]/u).test(char);
const isSpace = (char: string) => char.trim() === "";

/** CommonMark's test of whether a run of marks leans on the character `inner`, with `outer` on its other side. */
const leansOn = (inner: string, outer: string) =>
  !isSpace(inner) && (!isPunctuation(inner) || isSpace(outer) || isPunctuation(outer));

/**
 * Gives a function to call with each run of `*`, `_` or `~~` in a block, and the characters around it. It empties
 * the runs that pair up as emphasis. Those in `snake_case` and `2 * 3` pair with nothing, and stay.
 */
export function emphasisRemover(): (run: TextPiece, before: string, after: string) => void {
  const waiting = new Map<string, TextPiece[]>();
  return (run, before, after) => {
    const mark = run.text.charAt(0);
    const [left, right] = [leansOn(after, before), leansOn(before, after)];
    const opens = left && (mark !== "_" || !right || isPunctuation(before));
    const closes = right && (mark !== "_" || !left || isPunctuation(after));
    const openers = waiting.get(mark) ?? [];
    waiting.set(mark, openers);
    for (let opener = openers.at(-1); closes && opener && run.text; opener = openers.at(-1)) {
      const paired = Math.min(opener.text.length, run.text.length);
      opener.text = opener.text.slice(paired);
      run.text = run.text.slice(paired);
      if (!opener.text) openers.pop();
    }
    if (opens && run.text) openers.push(run);
  };
}
