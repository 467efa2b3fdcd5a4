import { fits, largest, MOST_BYTES, MOST_PART_BYTES, shortened } from "./size.js";

/** What a result has when it leaves something out. */
export interface Rest {
  /** The `offset` that gives the next part. */
  nextOffset?: number;
  /** Says what was left out, and how to get it. */
  more?: string;
}

/** This leaves room for the fields around the entries. */
export const MOST_LIST_BYTES = MOST_BYTES - 1_000;

/** The entries from `offset` on, at most `count` of them and as many as fit in one result. */
export function listPart<T extends object>(all: T[], offset: number, count: number): { entries: T[] } & Rest {
  const asked = all.slice(offset, offset + count);
  const each = fits(asked, MOST_LIST_BYTES) ? asked : asked.map((entry) => shortened(entry, MOST_PART_BYTES));
  const entries = each.slice(
    0,
    largest(1, each.length, (length) => fits(each.slice(0, length), MOST_LIST_BYTES)),
  );
  const nextOffset = offset + entries.length;
  const hasNext = nextOffset < all.length;
  const more = [
    ...(hasNext ? [`There are more. Call this tool again with offset ${nextOffset}.`] : []),
    ...(entries.some((entry, at) => entry !== asked[at])
      ? ["A long entry was shortened. Call show for its page."]
      : []),
  ].join(" ");
  return { entries, ...(hasNext && { nextOffset }), ...(more && { more }) };
}
