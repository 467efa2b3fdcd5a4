import { AlmanacError, type MarkedPage, markOf, markPage } from "@codealmanac/core";
import type { Rest } from "./list-part.js";
import { characterEnd, fits, largest, MOST_BYTES, MOST_PART_BYTES, shortened } from "./size.js";

/** The first text is the result as JSON, which clients parse. A second quotes each doubtful passage below its mark. */
export function pageTexts(page: MarkedPage): string[] {
  const passages = page.stale.filter(({ line }) => line >= page.bodyLine);
  const marks = [...markPage(page).notes, ...passages.map((reason) => `${markOf(reason)}\n${reason.quote}`)];
  return [JSON.stringify(page), ...(marks.length > 0 ? [marks.join("\n\n")] : [])];
}

const pageFits = (page: MarkedPage) => Buffer.byteLength(pageTexts(page).join("\n")) <= MOST_BYTES;
const lineBreaksIn = (text: string) => text.split("\n").length - 1;

/**
 * As much of the page's body as fits in one result, from the character at `offset`, with the doubts on that part.
 * The bodies of all the parts add up to the whole.
 */
export function pagePart(page: MarkedPage, offset: number): MarkedPage & Rest {
  if (offset === 0 && pageFits(page)) return page;
  if (offset > page.body.length) {
    throw new AlmanacError(
      "usage",
      `the offset is past the end of the text, which is at ${page.body.length}`,
      {
        hint: "The page may have changed. Start again with no offset.",
      },
    );
  }
  const ofFrontmatter = offset === 0 ? page.stale.filter(({ line }) => line < page.bodyLine) : [];
  const wholeDetails = { ...page, body: "", stale: ofFrontmatter };
  const details = shortened(wholeDetails, MOST_PART_BYTES);
  const bodyLine = page.bodyLine + lineBreaksIn(page.body.slice(0, offset));
  const reasons = page.stale
    .filter(({ line }) => line >= bodyLine)
    .map((reason) => shortened(reason, MOST_PART_BYTES / 4));

  function partUpTo(end: number): MarkedPage & Rest {
    const body = page.body.slice(offset, end);
    const lastLine = bodyLine + lineBreaksIn(body.slice(0, -1));
    const stale = [...details.stale, ...reasons.filter(({ line }) => line <= lastLine)];
    const hasNext = end < page.body.length;
    const more = [
      ...(hasNext ? [`The body goes on. Call show again with the same page and offset ${end}.`] : []),
      ...(fits(wholeDetails, MOST_PART_BYTES)
        ? []
        : ["Long fields beside the body were shortened. `codealmanac show PAGE --json` prints them whole."]),
    ].join(" ");
    return { ...details, body, bodyLine, stale, ...(hasNext && { nextOffset: end }), ...(more && { more }) };
  }

  // Two code units hold any character, so each part gets further.
  const least = Math.min(offset + 2, page.body.length);
  const end = largest(least, Math.min(offset + MOST_BYTES, page.body.length), (at) => pageFits(partUpTo(at)));
  if (end === page.body.length) return partUpTo(end);
  const lineEnd = page.body.lastIndexOf("\n", end - 1) + 1;
  return partUpTo(lineEnd > offset ? lineEnd : characterEnd(page.body, end));
}
