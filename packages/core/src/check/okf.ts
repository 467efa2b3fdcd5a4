import type { Page } from "@codealmanac/wiki-format";
import { foreignFolderOf, isInBundle, type Layout, pathBelow } from "@codealmanac/wiki-format/links";
import { conformanceFaults, verificationsIn } from "@codealmanac/wiki-format/okf";
import { decodeText } from "@codealmanac/wiki-format/text";
import type { Problem } from "../model/diagnostic.js";
import type { Revision } from "./revisions.js";

/** The ways in which a file no longer conforms to the Open Knowledge Format. Those that it had before do not count. */
export function conformanceProblems(
  layout: Layout,
  path: string,
  [before, after]: (Buffer | undefined)[],
): Problem[] {
  const folder = foreignFolderOf(layout, path);
  const below = folder?.dialect === "okf" ? pathBelow(folder.siteDir ?? folder.dir, path) : undefined;
  if (!below?.endsWith(".md")) return [];
  const faultsOf = (bytes?: Buffer) => (bytes ? conformanceFaults(below, decodeText(bytes)?.text ?? "") : []);
  const old = new Set(faultsOf(before).map(({ message }) => message));
  return faultsOf(after)
    .filter(({ message }) => !old.has(message))
    .map((fault) => ({ code: "not-conformant", path, ...fault }));
}

/** Readers of OKF trust a page most if a person has verified it, so only a person may say so. */
export function claimedReviews(layout: Layout, revisions: Revision[], pages: Page[]): Problem[] {
  const reviewsOf = (page?: Page) =>
    verificationsIn(page?.frontmatter ?? {}).flatMap(({ by, at }) =>
      /^human:/i.test(String(by)) ? `${by} at ${at}` : [],
    );
  const earlier = new Map(revisions.map(({ before, after }) => [after?.path, before]));
  return pages
    .filter(({ path }) => isInBundle(layout, path))
    .flatMap((page) => {
      const old = new Set(reviewsOf(earlier.get(page.path)));
      return reviewsOf(page)
        .filter((review) => !old.has(review))
        .map((review) => ({
          code: "not-conformant",
          path: page.path,
          message: `verified names ${review}, and only that person may write this; take it back`,
        }));
    });
}
