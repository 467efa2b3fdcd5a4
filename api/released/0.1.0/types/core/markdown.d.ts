/** `yaml` starts on line 2, and `body` is `text.slice(bodyOffset)`. A block that never closes is body. */
declare function splitFrontmatter(text: string): {
    yaml: string | undefined;
    body: string;
    bodyOffset: number;
};

/** A stretch of the scanned text. */
interface Span {
    start: number;
    end: number;
    /** Of `start`, counted from 1. */
    line: number;
}
/** The span covers the target alone, so replacing it re-points the reference. */
interface Reference extends Span {
    /** `link` covers inline links and link definitions. */
    kind: "link" | "image" | "wikilink" | "citation";
    /** As written, with any `#anchor`, without angle brackets, label or the `@` of a citation. */
    target: string;
}
/** The span covers the heading's whole line or lines. */
interface Heading extends Span {
    level: number;
    text: string;
}
interface MarkdownOutline {
    headings: Heading[];
    /** Outside code, comments and backslash escapes. */
    references: Reference[];
    /** Inline code; the span covers the text between the backticks. */
    codeSpans: (Span & {
        text: string;
    })[];
}

/**
 * Finds headings, references and inline code, in linear time. It knows nothing of frontmatter.
 * Markdown libraries give no offset for a link's target, and rewriting a link needs one.
 */
declare function scanMarkdown(text: string): MarkdownOutline;

export { type Heading, type MarkdownOutline, type Reference, type Span, scanMarkdown, splitFrontmatter };
