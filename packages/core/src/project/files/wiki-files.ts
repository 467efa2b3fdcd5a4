import { readFileSync } from "node:fs";
import { join } from "node:path";
import {
  isBelow,
  isForeign,
  isListingPath,
  isPagePath,
  type Layout,
  topicsPath,
} from "@codealmanac/wiki-format/links";
import { hasCode } from "../../model/errors.js";
import { ifPresent } from "./if-present.js";
import { walkFiles, wikiBounds } from "./walk.js";

/** Bytes, by path from the project root. */
export type WikiContents = Map<string, Buffer>;

/** The only files that a run may change. */
export const isWikiContent = (layout: Layout, path: string) =>
  isPagePath(layout, path) || (isForeign(layout) ? isListingPath(layout, path) : path === topicsPath(layout));

/** All of a wiki of ours belongs to it. Someone else's folder may hold code and assets too, so only what a run may change does. */
export const belongsToWiki = (layout: Layout, path: string) =>
  isForeign(layout) ? isWikiContent(layout, path) : isBelow(layout.wikiDir, path);

/** How a message names what `belongsToWiki` accepts. */
export const wikiPlaceOf = ({ wikiDir, dialect }: Layout) =>
  dialect ? `the pages of ${wikiDir}/` : `${wikiDir}/`;

/**
 * The files that a run may change in the project at `root`, or those below its folder `from`, less those `leftOut`.
 * Links are not followed.
 */
export function readWikiFiles(
  root: string,
  layout: Layout,
  from: string = layout.wikiDir,
  leftOut?: Set<string>,
): WikiContents {
  const files: WikiContents = new Map();
  walkFiles(root, from, {
    ...wikiBounds(layout, leftOut),
    visit(path, entry) {
      const bytes =
        entry.isFile() && isWikiContent(layout, path) && ifPresent(() => readFileSync(join(root, path)));
      if (bytes) files.set(path, bytes);
    },
    onError(_, error) {
      if (!hasCode(error, "ENOTDIR")) throw error;
    },
  });
  return files;
}
