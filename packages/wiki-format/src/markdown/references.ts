/** A stretch of the scanned text. */
export interface Span {
  start: number;
  end: number;
  /** The line on which the span starts, counted from 1. */
  line: number;
}

/** The span covers the target alone, so replacing it re-points the reference. */
export interface Reference extends Span {
  /** `link` covers inline links and link definitions. */
  kind: "link" | "image" | "wikilink" | "citation";
  /** As written, with any `#anchor`, without angle brackets, label or the `@` of a citation. */
  target: string;
}

/** The span covers the heading's whole line or lines. */
export interface Heading extends Span {
  level: number;
  text: string;
}

export interface MarkdownOutline {
  headings: Heading[];
  /** Outside code, comments and backslash escapes. */
  references: Reference[];
  /** Inline code; the span covers the text between the backticks. */
  codeSpans: (Span & { text: string })[];
}
