import type { Problem } from "../model/diagnostic.js";
import { reasonToReview } from "./review.js";
import type { Revision } from "./revisions.js";

/** In a small wiki, retiring one feature may archive most of the pages. */
const MOST_FREELY_ARCHIVED = 3;

/** Lists and searches leave archived pages out, so archiving most of them empties the wiki for its readers. */
export function archivedPages(revisions: Revision[], pageCount: number): Problem[] {
  const archived = revisions.filter(({ before, after }) => !before.archived && after?.archived);
  if (archived.length <= MOST_FREELY_ARCHIVED || archived.length <= pageCount / 2) return [];
  return archived.map(({ before }) =>
    reasonToReview("pages-archived", before.path, `${before.id} is archived, as are most pages of the wiki`),
  );
}
