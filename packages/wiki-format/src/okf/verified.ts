import { isFields } from "../pages/frontmatter.js";
import type { Fields } from "../pages/simple-yaml.js";

/** Our name under `verified`. Nothing tells whether a person or an agent asked, and every clone must write the same. */
export const OUR_ACTOR = "process:codealmanac";

/** The entries under `verified` in OKF's form, which is one `{ by, at }` or a list of them. */
export const verificationsIn = ({ verified }: Fields): Fields[] => [verified].flat().filter(isFields);

/**
 * A time in frontmatter, in milliseconds, or NaN. One without an offset is in UTC, so that every clone reads the same.
 * A bare date stands for `timeOfDay` on that day, which is its end unless given.
 */
export function instantOf(text: string, timeOfDay = "23:59:59"): number {
  if (/^\d{4}-\d\d-\d\d$/.test(text)) return Date.parse(`${text}T${timeOfDay}Z`);
  return Date.parse(/^\d{4}-\d\d-\d\d[T ][\d:.]+$/.test(text) ? `${text}Z` : text);
}

/** When a page was last verified, as it is written: the value of `verified`, or the latest `at` below it. */
export function lastVerified(frontmatter: Fields): string | undefined {
  if (typeof frontmatter.verified === "string") return frontmatter.verified;
  return verificationsIn(frontmatter)
    .flatMap(({ at }) => (typeof at === "string" && !Number.isNaN(instantOf(at)) ? at : []))
    .sort((a, b) => instantOf(a) - instantOf(b))
    .at(-1);
}
