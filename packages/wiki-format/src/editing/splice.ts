/** Replaces the text from `start` up to `end`. */
export interface Splice {
  start: number;
  end: number;
  text: string;
}

export const insertion = (at: number, text: string): Splice => ({ start: at, end: at, text });
export const removal = (start: number, end: number): Splice => ({ start, end, text: "" });

/** Offsets are in the text as given, and no two splices overlap. */
export function applySplices(text: string, splices: Splice[]): string {
  let [result, at] = ["", 0];
  for (const splice of splices.toSorted((a, b) => a.start - b.start)) {
    result += text.slice(at, splice.start) + splice.text;
    at = splice.end;
  }
  return result + text.slice(at);
}

export const lineEndingOf = (text: string) => /\r?\n/.exec(text)?.[0] ?? "\n";

export const lineStart = (text: string, at: number) => (at === 0 ? 0 : text.lastIndexOf("\n", at - 1) + 1);

/** Where the line's text ends, before its line ending. */
export const lineEnd = (text: string, at: number) => at + text.slice(at).search(/\r?\n|$/);

export const nextLine = (text: string, at: number) => text.indexOf("\n", at) + 1 || text.length;
