import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Layout } from "@codealmanac/wiki-format/links";
import { isPagePath, topicsPath } from "@codealmanac/wiki-format/links";
import { ifPresent } from "./if-present.js";

/** Bytes, by path from the project root. */
export type WikiContents = Map<string, Buffer>;

/** The only files that a run may change. */
export const isWikiContent = (layout: Layout, path: string) =>
  path === topicsPath(layout) || isPagePath(layout, path);

/** The pages and topics.yaml of the project at `root`, or those below its folder `from`. Links are not followed. */
export function readWikiFiles(root: string, layout: Layout, from: string = layout.wikiDir): WikiContents {
  const files: WikiContents = new Map();
  const visit = (dir: string) => {
    for (const entry of ifPresent(() => readdirSync(join(root, dir), { withFileTypes: true })) ?? []) {
      const path = `${dir}/${entry.name}`;
      if (entry.isDirectory()) visit(path);
      if (!entry.isFile() || !isWikiContent(layout, path)) continue;
      const bytes = ifPresent(() => readFileSync(join(root, path)));
      if (bytes) files.set(path, bytes);
    }
  };
  visit(from);
  return files;
}
