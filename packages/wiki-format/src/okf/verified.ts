import { isFields } from "../pages/frontmatter.js";
import type { Fields } from "../pages/simple-yaml.js";

/** Our name under `verified`. Nothing tells whether a person or an agent asked, and every clone must write the same. */
export const OUR_ACTOR = "process:codealmanac";

/** The entries under `verified` in OKF's form, which is one `{ by, at }` or a list of them. */
export const verificationsIn = ({ verified }: Fields): Fields[] => [verified].flat().filter(isFields);

/** When a page was last verified, as it is written: the value of `verified`, or the latest `at` below it. */
export function lastVerified(frontmatter: Fields): string | undefined {
  if (typeof frontmatter.verified === "string") return frontmatter.verified;
  return verificationsIn(frontmatter)
    .flatMap(({ at }) => (typeof at === "string" && !Number.isNaN(Date.parse(at)) ? at : []))
    .sort((a, b) => Date.parse(a) - Date.parse(b))
    .at(-1);
}
