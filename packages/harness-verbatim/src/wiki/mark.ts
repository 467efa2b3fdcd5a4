import { createHash } from "node:crypto";
import { scanMarkdown } from "@codealmanac/wiki-format/markdown";
import { type Document, isSeq } from "yaml";

export const MARK_KEY = "verbatim";

/** What a filed page remembers, under `verbatim` in its frontmatter. */
export interface Mark {
  /** The id of the source's origin. */
  source: string;
  label: string;
  /** Of the source, to tell that it is unchanged. */
  digest: string;
  /** Of the page's text, to tell that someone edited it. */
  prose: string;
  /** The frontmatter keys that the source supplied. All others are the user's. */
  keys: string[];
}

export function readMark(frontmatter: Document): Mark | undefined {
  const [source, label, digest, prose] = ["source", "label", "digest", "prose"].map((key) =>
    String(frontmatter.getIn([MARK_KEY, key]) ?? ""),
  );
  if (!source || !label || !digest || !prose) return undefined;
  const keys = frontmatter.getIn([MARK_KEY, "keys"]);
  return { source, label, digest, prose, keys: isSeq(keys) ? keys.items.map(String) : [] };
}

/** Blind to line endings, which Git may change at checkout. */
export function digestOf(text: string): string {
  return createHash("sha256").update(text.replaceAll("\r\n", "\n")).digest("hex").slice(0, 16);
}

/** Blind to link targets too, which moving a page rewrites. */
export function proseDigest(body: string): string {
  let prose = "";
  let position = 0;
  for (const { start, end } of scanMarkdown(body).references.toSorted((a, b) => a.start - b.start)) {
    prose += body.slice(position, start);
    position = end;
  }
  return digestOf((prose + body.slice(position)).trim());
}
