import type { HarnessRequest, Warning } from "@codealmanac/core";
import { createResolver } from "./links/resolve.js";
import { escapeUnresolved, repoint } from "./links/rewrite.js";
import { namedFiles } from "./notes/named-files.js";
import { readNote, type SourceNote } from "./notes/note.js";
import { createProjectFiles } from "./notes/project-files.js";
import { composePage, pageSources } from "./wiki/compose.js";
import { proseDigest } from "./wiki/mark.js";
import { createNamer } from "./wiki/names.js";
import { readWiki, writePage } from "./wiki/pages.js";

/** Filled in as the work goes on, so that a failure still reports what was written. */
export interface Filing {
  changedFiles: string[];
  warnings: Warning[];
}

export async function fileSources(request: HarnessRequest, filing: Filing): Promise<void> {
  const { cwd, wikiDir, pagesDir, signal } = request;
  signal.throwIfAborted();
  const notes = new Map<string, SourceNote>();
  for (const source of request.sources) {
    const note = await readNote(request, source);
    notes.set(note.origin.id, note);
  }

  // Every page gets its place before any is written, since notes link to each other.
  const wiki = await readWiki(request);
  const nameFor = createNamer(wiki.names);
  const placed = [...notes.values()].map((note) => {
    const previous = wiki.filed.get(note.origin.id);
    return { note, previous, path: previous?.path ?? `${pagesDir}/${nameFor(note)}.md` };
  });
  const filed = new Map([...wiki.filed.values()].map(({ mark, path }) => [mark.label, path]));
  for (const { note, path } of placed) filed.set(note.label, path);
  const pages = [...new Set([...wiki.pages, ...filed.values()])];
  const files = createProjectFiles(cwd);
  const resolverFor = createResolver({ wikiDir, pagesDir, pages, filed, files });

  for (const { note, previous, path } of placed) {
    signal.throwIfAborted();
    // The copy is not all that the check sees, so a page that it refused gives up its references.
    const refused = request.repair?.some((problem) => problem.path === path) ?? false;
    if (previous?.mark.digest === note.digest && !refused) continue;

    const sources = pageSources(note, refused ? [] : namedFiles(note, files, wikiDir), previous);
    const resolve = resolverFor(note, path, refused ? undefined : new Set(sources.map(({ id }) => id)));
    const body = repoint(escapeUnresolved(note.body, resolve), resolve);
    request.onProgress?.(`Filing ${note.label}`);
    await writePage(cwd, path, composePage({ note, sources, body, previous }), previous !== undefined);
    filing.changedFiles.push(path);
    if (previous && previous.mark.prose !== proseDigest(previous.body)) {
      filing.warnings.push({
        code: "needs-review",
        message: `${path} was edited after it was filed, and the new text of ${note.label} would replace those edits`,
      });
    }
  }
}
