// A folder of someone else's gets each note as a plain page: no `sources`, and no mark by which to know it again.
// So the page of a revised note is the one that the pipeline remembers, and replacing it waits for a review.

import type { HarnessRequest } from "@codealmanac/core";
import { type Dialect, pathIn } from "@codealmanac/wiki-format/links";
import type { Filing } from "./file-sources.js";
import { createAnchorTest, dropDeadAnchors } from "./links/anchors.js";
import { convertEmbeds } from "./links/embeds.js";
import { createResolver } from "./links/resolve.js";
import { escapeUnresolved, repoint } from "./links/rewrite.js";
import { convertWikilinks } from "./links/wikilinks.js";
import { readNote, type SourceNote } from "./notes/note.js";
import { createProjectFiles } from "./notes/project-files.js";
import { composePlainPage } from "./wiki/compose.js";
import { createNamer, pageNamedFor } from "./wiki/names.js";
import { readWiki, writePage } from "./wiki/pages.js";

/** The names that a folder's tool reads as something other than an ordinary page. */
const RESERVED: Partial<Record<Dialect, string[]>> = {
  okf: ["index", "log", "instructions"],
  mdbook: ["index", "summary"],
  mkdocs: ["index"],
  docusaurus: ["index"],
  jekyll: ["index"],
};

export async function filePlainly(request: HarnessRequest, filing: Filing): Promise<void> {
  const { cwd, wikiDir, pagesDir, dialect, repair } = request;
  // The pages of the first attempt could not be told from the team's, and would be filed a second time.
  if (repair) return;
  const wiki = await readWiki(request);
  const placed = await placeNotes(request, wiki);
  const resolver = createResolver({
    wikiDir,
    pagesDir,
    dialect,
    pages: [...new Set([...wiki.pages.keys(), ...placed.map(({ path }) => path)])],
    filed: new Map(placed.map(({ note, path }) => [note.label, { page: path, aliases: [] }])),
    files: createProjectFiles(cwd, []),
  });
  const drafts = placed.map(({ note, path }) => {
    const remark = filing.remarks.about(path);
    const resolve = resolver.forNote(note, path, new Set());
    const named = (name: string) => resolver.embedded(note, path, name);
    const linked = repoint(
      escapeUnresolved(convertEmbeds(note.body, named, remark), resolve, remark),
      resolve,
    );
    return { note, path, remark, body: convertWikilinks(linked, path, named) };
  });
  const isDead = createAnchorTest(
    resolver.pageOf,
    wiki.pages,
    new Map(drafts.map(({ path, body }) => [path, body])),
  );
  for (const { note, path, remark, body } of drafts) {
    request.signal.throwIfAborted();
    request.onProgress?.(`Filing ${note.label}`);
    const text = dropDeadAnchors(body, (link) => isDead(path, link), remark);
    const page = composePlainPage(note, text, dialect, remark);
    const before = wiki.pages.get(path);
    await writePage(cwd, path, page, before !== undefined);
    filing.changedFiles.push(path);
    filing.filedCount += 1;
    if (before && before.toString() !== page) remark("page-replaced", note.label);
  }
}

async function placeNotes(request: HarnessRequest, wiki: Awaited<ReturnType<typeof readWiki>>) {
  const nameFor = createNamer([...wiki.names, ...(RESERVED[request.dialect ?? "plain"] ?? [])]);
  const placed: { note: SourceNote; path: string }[] = [];
  for (const source of request.sources) {
    const note = await readNote(request, source);
    const written = request.revisions?.find(({ path }) => path === source.path)?.pages ?? [];
    const isFree = (path: string) => wiki.pages.has(path) && !placed.some((each) => each.path === path);
    const earlier = pageNamedFor(note, written.filter(isFree));
    placed.push({ note, path: earlier ?? pathIn(request.pagesDir, `${nameFor(note)}.md`) });
  }
  return placed;
}
