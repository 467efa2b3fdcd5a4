/** A stretch of the plain text being built. A mark's piece is shortened once its partner is found. */
export interface TextPiece {
  text: string;
}

/** A run of `*`, `_` or `~~`. */
export interface MarkRun {
  piece: TextPiece;
  mark: string;
  /** As written, before any of it is paired. */
  length: number;
  opens: boolean;
  closes: boolean;
}

/** ASCII is tested apart, since compiling the Unicode classes would add a millisecond or two to each search. */
const isPunctuation = (char: string) => (char < "\x80" ? /[!-/:-@[-`{-~]/ : /[\p{P}\p{S}]/u).test(char);
const isSpace = (char: string) => char.trim() === "";

/** CommonMark's test of whether a run of marks leans on the character `inner`, with `outer` on its other side. */
const leansOn = (inner: string, outer: string) =>
  !isSpace(inner) && (!isPunctuation(inner) || isSpace(outer) || isPunctuation(outer));

/** What a run may do, given the characters around it. */
export function markRun(piece: TextPiece, before: string, after: string): MarkRun {
  const mark = piece.text.charAt(0);
  const [left, right] = [leansOn(after, before), leansOn(before, after)];
  const opens = left && (mark !== "_" || !right || isPunctuation(before));
  const closes = right && (mark !== "_" || !left || isPunctuation(after));
  return { piece, mark, length: piece.text.length, opens, closes };
}

/** Empties the runs that pair up as emphasis. Those in `snake_case` and `2 * 3` pair with nothing, and stay. */
export function removeEmphasis(runs: MarkRun[]): void {
  const openers: MarkRun[] = [];
  /** For each sort of closing run, how many of `openers` are known not to suit it. This keeps the work linear. */
  const unsuited = new Map<string, number>();
  for (const run of runs) {
    const sort = `${run.mark}${run.opens}${run.length % 3}`;
    for (let at = openers.length - 1; run.closes && run.piece.text && at >= (unsuited.get(sort) ?? 0); at--) {
      const opener = openers[at];
      if (!opener || !mayPair(opener, run)) continue;
      const paired = Math.min(opener.piece.text.length, run.piece.text.length);
      opener.piece.text = opener.piece.text.slice(paired);
      run.piece.text = run.piece.text.slice(paired);
      openers.length = opener.piece.text ? at + 1 : at;
      for (const [each, count] of unsuited) unsuited.set(each, Math.min(count, openers.length));
    }
    if (run.closes && run.piece.text) unsuited.set(sort, openers.length);
    if (run.opens && run.piece.text) openers.push(run);
  }
}

/** CommonMark's rule of three keeps the `**` in `*a**b*` from closing the first mark. */
function mayPair(opener: MarkRun, closer: MarkRun): boolean {
  if (opener.mark !== closer.mark) return false;
  return (
    !(opener.closes || closer.opens) || (opener.length + closer.length) % 3 !== 0 || closer.length % 3 === 0
  );
}
