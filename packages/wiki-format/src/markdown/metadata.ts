// The lines at the head of a record that give its status, date and authors, and say nothing of its subject.
import { plainText } from "./plain-text.js";

const FIELDS =
  "status|state|date|created|(?:last )?(?:updated|modified)|authors?|owners?|deciders?|decision[- ]makers?|consulted|informed|reviewers?|tags|technical story|ticket|issue|related|version";
/** The start of "superseded" and "supersedes". adr-tools spells it with a c, and early MADR with two e's. */
export const SUPERSEDE = "super[cs]ee?de";
const RELATIONS = `amends|${SUPERSEDE}s|replaces|extends|clarifies|(?:amended|${SUPERSEDE}d|replaced|extended|clarified|deprecated) by|relate[ds] to`;
export const STATUSES = `draft|proposed|accepted|approved|rejected|deprecated|${SUPERSEDE}d|amended|implemented|obsoleted?|withdrawn|abandoned|declined`;

/** `Date: 2025-01-01`, `Amends 1. Use a database`, `Accepted on 2025-01-01`, or a date alone. */
const METADATA = new RegExp(
  String.raw`^(?:(?:${FIELDS}|${RELATIONS}) ?:|(?:${RELATIONS}) (?:ADR|\d)|(?:${STATUSES})(?: on| in)?[\s\d,.()/–—-]*$|[\d./-]+$)`,
  "i",
);
const METADATA_HEADING = new RegExp(`^(?:${FIELDS}|metadata|(?:table of )?contents):?$`, "i");

/** Whether a paragraph, as plain text, only gives a status, a date or the like. */
export const isMetadata = (text: string) => METADATA.test(text);

/** Whether a heading, as plain text, is one such as "Status" or "Contents". */
export const isMetadataHeading = (heading: string) => METADATA_HEADING.test(heading);

/** Whether some Markdown, under this heading, is no more than a status, a date or the like. */
export function isMetadataPassage(heading: string, markdown: string): boolean {
  // In a table, a bar stands where a line has its colon.
  const isOnlyMetadata = (paragraph: string) =>
    isMetadata(
      plainText(paragraph)
        .replace(/^[|\s]+/, "")
        .replace(" |", ":"),
    );
  return (
    isMetadataHeading(heading) ||
    markdown
      .trim()
      .split(/\n\s*\n/)
      .every(isOnlyMetadata)
  );
}

/** Whether a heading is the one under which a decision record says what was decided. */
export const isDecisionHeading = (heading: string) => /^decision(?: outcome)?$/i.test(heading);
