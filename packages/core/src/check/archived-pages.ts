import type { Problem } from "../model/diagnostic.js";
import { reasonToReview } from "./review.js";
import type { Revision } from "./revisions.js";

/** In a small wiki, retiring one feature may archive most of the pages. */
const MOST_FREELY_ARCHIVED = 3;

/** A retired page stays out of `context`, as an archived one does. */
const isLive = ({ archived, retired }: Revision["before"]) => !archived && !retired;

/** Lists and searches leave archived pages out, so archiving most of them empties the wiki for its readers. */
export function archivedPages(revisions: Revision[], pageCount: number): Problem[] {
  const archived = revisions.filter(({ before, after }) => isLive(before) && after && !isLive(after));
  if (archived.length <= MOST_FREELY_ARCHIVED || archived.length <= pageCount / 2) return [];
  return archived.map(({ before, after }) =>
    reasonToReview(
      "pages-archived",
      before.path,
      `${before.id} is ${(!after?.archived && after?.retired?.status) || "archived"}, as are most pages of the wiki`,
    ),
  );
}
