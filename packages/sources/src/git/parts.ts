import { AlmanacError, type SourceText } from "@codealmanac/core";
import { paragraphs } from "./markdown.js";

/** What is never cut in two: a message, a comment, one file's patch. */
export interface MaterialSection {
  name: string;
  text: string;
}

export interface Material extends Omit<SourceText, "text"> {
  title: string;
  /** Repeated under the title of each part. */
  byline: string;
  sections: MaterialSection[];
}

/** One source, or as many as it takes to keep each within `maxBytes`. */
export function inParts(
  { label, origin, title, byline, sections }: Material,
  maxBytes: number,
): SourceText[] {
  const render = (suffix: string, texts: string[]) =>
    `${paragraphs(`# ${title}${suffix}`, byline, ...texts)}\n`;
  const room = maxBytes - Buffer.byteLength(render(" (part 9999 of 9999)", []));
  let current: string[] = [];
  let used = 0;
  const parts = [current];
  for (const { name, text } of sections) {
    const size = Buffer.byteLength(`\n\n${text}`);
    if (size > room) throw tooLarge(`${name} in ${label}`, maxBytes);
    if (used + size > room) {
      current = [];
      used = 0;
      parts.push(current);
    }
    current.push(text);
    used += size;
  }
  return parts.map((texts, index) => {
    const suffix = parts.length > 1 ? ` (part ${index + 1} of ${parts.length})` : "";
    // The first part keeps the plain origin, so that material that grows is still known again.
    const part = index > 0 ? { ...origin, part: String(index + 1) } : origin;
    return { label: label + suffix, text: render(suffix, texts), origin: part };
  });
}

function tooLarge(what: string, maxBytes: number): AlmanacError {
  const message = `${what} is over ${Math.round(maxBytes / 1024)} KB, the limit for one source`;
  return new AlmanacError("input-too-large", message, {
    hint: "Choose changes without it, or save the parts that matter to a file and ingest that.",
  });
}
