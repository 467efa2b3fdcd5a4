import type { HarnessRequest } from "@codealmanac/core";
import { createAnchorTest, dropDeadAnchors, dropLostAnchors } from "./links/anchors.js";
import { convertEmbeds } from "./links/embeds.js";
import { relinkFields } from "./links/fields.js";
import { createResolver } from "./links/resolve.js";
import { escapeUnresolved, repoint } from "./links/rewrite.js";
import { namedFiles } from "./notes/named-files.js";
import { readNote, type SourceNote } from "./notes/note.js";
import { createProjectFiles, type ProjectFiles } from "./notes/project-files.js";
import type { Remarks } from "./remarks.js";
import { composePage, keptBody, pageSources } from "./wiki/compose.js";
import { followMoves } from "./wiki/follow-moves.js";
import { isEdited, readWiki, writePage } from "./wiki/pages.js";
import { type PlacedNote, placeNotes } from "./wiki/place.js";

/** Filled in as the work goes on, so that a failure still reports what was written. */
export interface Filing {
  changedFiles: string[];
  /** How many sources were written. Other pages change only to follow a moved note or to lose an anchor. */
  filedCount: number;
  remarks: Remarks;
}

/** Where every note goes, and what its links can reach. */
interface Plan extends ReturnType<typeof placeNotes> {
  request: HarnessRequest;
  wiki: Awaited<ReturnType<typeof readWiki>>;
  files: ProjectFiles;
  resolver: ReturnType<typeof createResolver>;
}

type Draft = ReturnType<typeof draftPage>;
type AnchorTest = ReturnType<typeof createAnchorTest>;

export async function fileSources(request: HarnessRequest, filing: Filing): Promise<void> {
  request.signal.throwIfAborted();
  const plan = await planPages(request);
  const drafts = plan.placed
    .filter((placed) => isDue(placed, request))
    .map((placed) => draftPage(plan, placed, filing.remarks));
  // Anchors come last, because a link that is re-pointed inside a heading changes that heading's anchor.
  const bodies = new Map(drafts.map(({ path, body }) => [path, body]));
  const isDead = createAnchorTest(plan.resolver.pageOf, plan.wiki.pages, bodies);
  await writeDrafts(request, drafts, isDead, filing);
  if (drafts.some(({ previous }) => previous)) await mendOtherPages(plan, drafts, isDead, filing);
}

/** Every page gets its place before any is written, since notes link to each other. */
async function planPages(request: HarnessRequest): Promise<Plan> {
  const { cwd, wikiDir, pagesDir, repair = [] } = request;
  const notes = new Map<string, SourceNote>();
  for (const source of request.sources) {
    const note = await readNote(request, source);
    notes.set(note.origin.id, note);
  }
  const wiki = await readWiki(request);
  const files = createProjectFiles(cwd, repair);
  const { placed, filed, moves } = placeNotes([...notes.values()], wiki, request);
  const pages = [...new Set([...wiki.pages.keys(), ...placed.map(({ path }) => path)])];
  const resolver = createResolver({ wikiDir, pagesDir, pages, filed, files });
  return { request, wiki, files, resolver, placed, filed, moves };
}

const isDue = ({ note, previous, path }: PlacedNote, { repair = [] }: HarnessRequest) =>
  previous?.mark.digest !== note.digest ||
  previous.mark.source !== note.origin.id ||
  repair.some((problem) => problem.path === path);

function draftPage(
  { request, files, resolver }: Plan,
  { note, previous, path }: PlacedNote,
  remarks: Remarks,
) {
  const sources = pageSources(note, namedFiles(note, files, request.wikiDir), previous);
  const remark = remarks.about(path);
  const kept = previous && keptBody(note, previous);
  const resolve = resolver.forNote(note, path, new Set(sources.map(({ id }) => id)));
  const embedded = () => convertEmbeds(note.body, (name) => resolver.embedded(note, path, name), remark);
  const body = kept ?? repoint(escapeUnresolved(embedded(), resolve, remark), resolve);
  return { note, previous, path, sources, body, resolve, remark, isKept: kept !== undefined };
}

async function writeDrafts(
  request: HarnessRequest,
  drafts: Draft[],
  isDead: AnchorTest,
  filing: Filing,
): Promise<void> {
  for (const { path, resolve, remark, isKept, ...parts } of drafts) {
    request.signal.throwIfAborted();
    const { note, previous } = parts;
    const body = isKept ? parts.body : dropDeadAnchors(parts.body, (link) => isDead(path, link), remark);
    relinkFields(note, resolve, (link) => isDead(path, link), remark);
    request.onProgress?.(`Filing ${note.label}`);
    await writePage(
      request.cwd,
      path,
      composePage({ ...parts, body, isKept }, remark),
      previous !== undefined,
    );
    filing.changedFiles.push(path);
    filing.filedCount += 1;
    if (previous && previous.mark.source !== note.origin.id)
      remark("source-moved", `${previous.mark.label} is now ${note.label}`);
    if (previous && !isKept && isEdited(previous)) remark("needs-review", note.label);
  }
}

/** The pages that were not drafted follow the notes that moved, and lose the anchors that the drafts took away. */
async function mendOtherPages(
  plan: Plan,
  drafts: Draft[],
  isDead: AnchorTest,
  filing: Filing,
): Promise<void> {
  const { request, wiki, files, resolver, moves } = plan;
  const drafted = new Set(drafts.map(({ path }) => path));
  const wasDead = createAnchorTest(resolver.pageOf, wiki.pages, new Map());
  const filedPages = new Map([...wiki.filed.values()].map((page) => [page.path, page]));
  // A note that has left the project can no longer be listed as one of its files.
  const followed = new Map([...moves].filter(([, label]) => files.find(".", label)));
  for (const [path, bytes] of wiki.pages) {
    if (drafted.has(path)) continue;
    const mended = dropLostAnchors(
      followMoves(bytes, filedPages.get(path), followed),
      (link) => isDead(path, link) && !wasDead(path, link),
      filing.remarks.about(path),
    );
    if (mended === bytes) continue;
    await writePage(request.cwd, path, mended, true);
    filing.changedFiles.push(path);
  }
}
