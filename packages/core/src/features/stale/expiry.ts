import { instantOf, type Page } from "@codealmanac/wiki-format";
import { isInBundle, type Layout } from "@codealmanac/wiki-format/links";
import type { Expiry, PageVerdict, StaleReason } from "./model.js";

/** What `stale_after` says, in a bundle of the Open Knowledge Format. */
export function expiryOf(layout: Layout, { path, frontmatter }: Page): Expiry | undefined {
  const written = frontmatter.stale_after;
  if (typeof written !== "string" || !/^\d{4}-\d\d-\d\d/.test(written) || !isInBundle(layout, path))
    return undefined;
  const time = instantOf(written, "00:00:00");
  if (Number.isNaN(time)) return undefined;
  const instant = new Date(time).toISOString().replace(".000", "");
  const reason: StaleReason = {
    kind: "code-changed",
    level: "suspect",
    signal: "expired",
    target: path,
    line: 1,
    endLine: 1,
    quote: `stale_after: ${instant}`,
    message: `the page is past its stale_after, ${instant}`,
  };
  return { time, reason };
}

/** A verdict is kept for as long as no file changes, so the clock is read each time that it is used. */
export function asOfNow(verdict: PageVerdict): PageVerdict {
  const { reasons, expiry } = verdict;
  if (!expiry || Date.now() < expiry.time) return verdict;
  const graver = reasons.filter(({ level }) => level === "broken");
  return { ...verdict, reasons: [...graver, expiry.reason, ...reasons.slice(graver.length)] };
}
