import { matchAt } from "./destination.js";

/** An open block quote, or the width by which an open list item indents its content. */
export type Container = "quote" | number;

const LIST_MARKER = /(?:[-+*]|\d{1,9}[.)])(?=[ \t]|$)/y;
/** Only such an item may interrupt a paragraph, so a wrapped line that starts with `1984.` stays in it. */
const FIRST_ITEM = /(?:[-+*]|0{0,8}1[.)])[ \t]+\S/y;
const MAX_NESTING = 32;
export const CODE_INDENT = 4;

/** Whether a line is a rule, such as `---` or `* * *`. */
export const isRule = (rest: string) =>
  /^(?:-[- \t]*|\*[* \t]*|_[_ \t]*)$/.test(rest) && rest.replace(/[ \t]/g, "").length >= 3;

/** Walks past the quote marks, list markers and indentation that begin a line. */
export class LinePrefix {
  /** Of the first character not yet understood; never white space. */
  offset = 0;
  private column = 0;
  private contentColumn = 0;

  constructor(private readonly line: string) {
    this.advance(0);
  }

  get indent(): number {
    return this.column - this.contentColumn;
  }

  get rest(): string {
    return this.line.slice(this.offset);
  }

  /** How many of the `open` containers this line stays inside. */
  continues(open: Container[]): number {
    let kept = 0;
    for (const container of open) {
      if (container === "quote") {
        if (!this.takeQuote()) break;
      } else if (this.offset < this.line.length) {
        if (this.indent < container) break;
        this.contentColumn += container;
      }
      kept++;
    }
    return kept;
  }

  /** The containers that this line opens. */
  opens(depth: number, inParagraph: boolean): Container[] {
    const opened: Container[] = [];
    while (depth + opened.length < MAX_NESTING) {
      const container = this.takeQuote() ?? this.takeItem(inParagraph && opened.length === 0);
      if (container === undefined) break;
      opened.push(container);
    }
    return opened;
  }

  private takeQuote(): Container | undefined {
    if (this.indent >= CODE_INDENT || this.line[this.offset] !== ">") return undefined;
    const afterMark = this.column + 1;
    this.advance(1);
    this.contentColumn = Math.min(afterMark + 1, this.column);
    return "quote";
  }

  private takeItem(inParagraph: boolean): Container | undefined {
    LIST_MARKER.lastIndex = this.offset;
    const marker = this.indent < CODE_INDENT && LIST_MARKER.exec(this.line)?.[0];
    if (!marker || isRule(this.rest)) return undefined;
    if (inParagraph && !matchAt(FIRST_ITEM, this.line, this.offset)) return undefined;
    const outer = this.contentColumn;
    const afterMarker = this.column + marker.length;
    this.advance(marker.length);
    const startsWithText = this.offset < this.line.length && this.column - afterMarker <= CODE_INDENT;
    this.contentColumn = startsWithText ? this.column : afterMarker + 1;
    return this.contentColumn - outer;
  }

  private advance(length: number): void {
    this.offset += length;
    this.column += length;
    for (; ; this.offset++) {
      const char = this.line[this.offset];
      if (char === " ") this.column++;
      else if (char === "\t") this.column += 4 - (this.column % 4);
      else return;
    }
  }
}
