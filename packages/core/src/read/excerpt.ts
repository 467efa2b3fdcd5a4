/** Some lines of a page, and the number of the first in the page's file. */
export interface Excerpt {
  text: string;
  line: number;
}

/** The line of the page's file that holds this offset of the excerpt. */
export function lineAt({ text, line }: Excerpt, offset: number): number {
  let result = line;
  for (let at = text.indexOf("\n"); at !== -1 && at < offset; at = text.indexOf("\n", at + 1)) result++;
  return result;
}

/** Gives the parts of an excerpt between offsets, without the white space around them. Ask for them in order. */
export function partsOf(whole: Excerpt): (start: number, end: number) => Excerpt {
  let [done, line] = [0, whole.line];
  return (start, end) => {
    const part = whole.text.slice(start, end);
    const first = start + part.length - part.trimStart().length;
    line = lineAt({ text: whole.text.slice(done, first), line }, first - done);
    done = first;
    return { text: part.trim(), line };
  };
}
