import { cpSync, mkdirSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import type { App } from "@codealmanac/core";
import MiniSearch from "minisearch";
import { keyOf, SEARCH_OPTIONS } from "../data.js";
import { assetsDir, indexHtml } from "../site/document.js";
import { openSite } from "../site/site.js";
import { judgeAll, levelsOf } from "../site/verdicts.js";
import { clearFolder, requireUsableFolder } from "./folder.js";

export interface ExportResult {
  /** Absolute. */
  dir: string;
  pages: number;
  /** How many cited files were copied into it. */
  files: number;
}

/** Writes the wiki as a static site. `dir` is from `cwd`, and must be new, empty or an earlier export. */
export async function exportSite(app: App, request: { cwd: string; dir: string }): Promise<ExportResult> {
  const { cwd } = request;
  const dir = resolve(cwd, request.dir);
  const site = await openSite(app, cwd);
  const { atlas } = site;
  requireUsableFolder(dir, join(atlas.root, atlas.wikiDir));

  // All that can fail on the wiki's account comes before an earlier export is touched.
  const verdicts = await judgeAll(app, cwd, atlas.pages);
  const overview = await site.overview(false, levelsOf(verdicts));
  const health = await app.wiki.health({ cwd });
  const pages = atlas.readPages(atlas.pages.map(({ path }) => path));
  const files = await atlas.openFiles([...site.citedByKey().values()]);

  // First, so that an interrupted export is known as one.
  mkdirSync(dir, { recursive: true });
  writeFileSync(join(dir, "index.html"), indexHtml(site.name));
  clearFolder(dir);
  cpSync(assetsDir(), join(dir, "viewer-assets"), { recursive: true });
  const write = (name: string, data: unknown) =>
    writeFileSync(join(dir, "data", `${name}.json`), JSON.stringify(data));

  const search = new MiniSearch(SEARCH_OPTIONS);
  for (const page of pages) {
    const { id, title, summary, body, archived } = page;
    write(`pages/${keyOf(id)}`, site.page(page, files, verdicts.get(id) ?? {}));
    if (!archived) search.add({ id, title, summary, text: body.replace(/[`|<>=+~^$]/g, " ") });
  }
  for (const [path, read] of files) write(`files/${keyOf(path)}`, site.file(path, read()));
  write("search-index", search);
  write("graph", site.graph());
  write("health", health);
  write("stale", overview.stale);
  write("site", overview);
  return { dir, pages: pages.length, files: files.size };
}
