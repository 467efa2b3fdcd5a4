const OPENING = /^\uFEFF?---[ \t]*\r?\n/;
const CLOSING = /^(?:---|\.\.\.)[ \t]*(?:\r?\n|$)/m;

/** `yaml` starts on line 2, and `body` is `text.slice(bodyOffset)`. A block that never closes is body. */
export function splitFrontmatter(text: string): {
  yaml: string | undefined;
  body: string;
  bodyOffset: number;
} {
  const start = OPENING.exec(text)?.[0].length;
  const closing = start === undefined ? null : CLOSING.exec(text.slice(start));
  if (start === undefined || !closing) return { yaml: undefined, body: text, bodyOffset: 0 };
  const end = start + closing.index;
  // Prose between two rules is no frontmatter: it starts after a blank line, and has no key.
  const yaml = text.slice(start, end);
  if (!/^\S.*:/m.test(yaml) && /^\s*\n[^\s#]/.test(yaml))
    return { yaml: undefined, body: text, bodyOffset: 0 };
  const bodyOffset = end + closing[0].length;
  return { yaml, body: text.slice(bodyOffset), bodyOffset };
}
