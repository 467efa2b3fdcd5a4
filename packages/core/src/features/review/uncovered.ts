import type { ReadDocument } from "@codealmanac/staleness";
import { withFolders } from "../../project/files/paths.js";
import { type DiffFile, placeableLines, placeIn } from "./diff.js";
import type { CodePlace } from "./model.js";

/** A file is much changed from this many added and removed lines on. */
const LEAST_LINES = 50;

/** A changed line of each much-changed file that no page cites or names, itself or by a folder above it. */
export function uncoveredFiles(documents: ReadDocument[], diff: DiffFile[]): CodePlace[] {
  const cited = new Set(documents.flatMap((each) => each.cited.map(({ path }) => path.replace(/\/$/, ""))));
  const named = new Set(
    documents.flatMap(({ passages }) =>
      passages.flatMap(({ mentioned }) => mentioned.map(({ path }) => path)),
    ),
  );
  const isCovered = (path: string) => named.has(path) || withFolders(path).some((each) => cited.has(each));
  return diff
    .filter(
      ({ matters, changed, citedAs }) => matters && changed.length >= LEAST_LINES && !citedAs.some(isCovered),
    )
    .sort((a, b) => b.changed.length - a.changed.length)
    .flatMap((file) =>
      placeableLines(file)
        .slice(0, 1)
        .map((first) => placeIn(file, first)),
    );
}
