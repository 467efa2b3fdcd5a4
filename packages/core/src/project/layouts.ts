// Which kind of wiki a folder holds, as the files in it tell.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { DOT_LAYOUT, type Layout, PLAIN_LAYOUT } from "@codealmanac/wiki-format/links";
import { conventionsOf } from "./dialect.js";
import { hasOpenWiki, OPENWIKI_DIR } from "./openwiki.js";

export function layoutAt(dir: string): Layout | undefined {
  const has = (path: string) => existsSync(join(dir, path));
  // A project that moved to almanac/ often leaves ignored state behind in .almanac/.
  if (has(DOT_LAYOUT.pagesDir)) return DOT_LAYOUT;
  if (has("almanac/README.md") && has("almanac/topics.yaml")) return PLAIN_LAYOUT;
  if (["README.md", "topics.yaml", "config.json"].some((name) => has(`.almanac/${name}`))) return DOT_LAYOUT;
  return undefined;
}

export const foreignLayout = (root: string, dir: string): Layout => ({
  wikiDir: dir,
  pagesDir: dir,
  ...conventionsOf(root, dir),
});

export const openWikiLayoutAt = (dir: string) =>
  hasOpenWiki(dir) ? foreignLayout(dir, OPENWIKI_DIR) : undefined;
