/** Gives the line, from 1, of an offset in `text`. Linear in all while offsets rise. */
export function lineCounter(text: string): (offset: number) => number {
  let line = 1;
  let lineStart = 0;
  let lineEnd = text.indexOf("\n");
  return (offset) => {
    if (offset < lineStart) [line, lineStart, lineEnd] = [1, 0, text.indexOf("\n")];
    while (lineEnd !== -1 && lineEnd < offset) {
      line++;
      lineStart = lineEnd + 1;
      lineEnd = text.indexOf("\n", lineStart);
    }
    return line;
  };
}
