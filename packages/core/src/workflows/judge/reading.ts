import type { Page } from "@codealmanac/wiki-format";
import type { BearingPassage } from "../../features/review/bearing.js";
import type { Review } from "../../features/review/model.js";
import type { Examination } from "../../features/review/review.js";
import { withFolders } from "../../project/files/paths.js";

/** What the agent is pointed to. It can weigh far more than a reviewer wants to read, so weak hits are among it. */
export interface JudgeReading {
  /** Every page that has to do with the diff, the closest first. */
  pages: Page[];
  passages: BearingPassage[];
  stale: Review["stale"];
}

const MOST_PASSAGES = 25;

export function readingFor({ review: { stale }, diff, documents, bearing }: Examination): JudgeReading {
  const changed = new Set(
    diff.flatMap(({ matters, citedAs }) => (matters ? citedAs.flatMap(withFolders) : [])),
  );
  const doubtful = new Set(stale.map(({ path }) => path));
  const citing = documents
    .filter(
      ({ document, cited }) =>
        doubtful.has(document.page.path) || cited.some(({ path }) => changed.has(path.replace(/\/$/, ""))),
    )
    .map(({ document }) => document.page);
  const pages = [...new Set([...bearing.map(({ page }) => page), ...citing])];
  return { pages, passages: bearing.slice(0, MOST_PASSAGES), stale };
}
