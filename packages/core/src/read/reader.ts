import { AlmanacError } from "../model/errors.js";
import type { IndexQuery, PageSummary, SearchHit, TermCounts } from "../ports/page-index.js";
import type { Ports } from "../ports/ports.js";
import { type NoteMark, withNoteMark } from "../project/notes.js";
import type { RetiredMark } from "./decisions/model.js";
import { retirementsIn } from "./decisions/retirements.js";
import { searchWithSuccessors } from "./decisions/successors-first.js";
import { pagesMentioning } from "./mentions.js";
import { openNamedFiles } from "./named-files.js";
import { type OpenedWiki, openWiki } from "./open.js";
import { type ShownPage, showPage } from "./show.js";

export type { ShownPage };

export interface SearchRequest {
  cwd: string;
  /** Any text, from a word to a whole document. Without it, the pages that pass the filters, by id. */
  query?: string;
  /** Its subtopics count too. Rejects with `topic-not-found` if the wiki has no such topic. */
  topic?: string;
  /** A file or folder that the pages refer to. */
  mentions?: string;
  /** Ten unless set. */
  limit?: number;
  includeArchive?: boolean;
  /** Told of each word that no page holds, and of the near one that is sought in its place. */
  onCorrection?: IndexQuery["onCorrection"];
}

/** Every call sees the files as they are now, and rejects with `wiki-not-found` where there is no wiki. */
export interface WikiReader {
  /**
   * Finds pages, best first.
   * @throws `topic-not-found`
   * @example const hits = await app.wiki.search({ cwd, query: "retry policy", limit: 3 });
   */
  search(request: SearchRequest): Promise<(SearchHit & RetiredMark)[]>;
  /**
   * Gives one page. `page` is an id, a path or a unique last part, with an optional `#heading`.
   * @throws `page-not-found`, `heading-not-found`, `unreadable-page`
   * @example const { body } = await app.wiki.show({ cwd, page: "retries#limits" });
   */
  show(request: { cwd: string; page: string }): Promise<ShownPage>;
  /**
   * Lists every page, in order of id.
   * @example const pages = await app.wiki.list({ cwd });
   */
  list(request: { cwd: string }): Promise<(PageSummary & NoteMark & RetiredMark)[]>;
  /** Builds the index anew. Reads keep it current, so this is rarely needed. */
  reindex(request: { cwd: string }): Promise<{ pages: number }>;
}

interface RefreshingReader extends WikiReader {
  /** Indexes what has changed now, so that the next read need not. */
  refresh(request: { cwd: string }): Promise<{ pages: number }>;
}

type ReaderPorts = Pick<Ports, "repository" | "index" | "onWarning" | "wiki">;

/** The hits, and the wiki as it was when they were found. */
export async function searchWiki(
  ports: ReaderPorts,
  request: SearchRequest,
): Promise<{ wiki: OpenedWiki; hits: (SearchHit & RetiredMark)[] }> {
  requireValidLimit(request);
  const wiki = await openWiki(ports, request.cwd);
  return { wiki, hits: await searchOpenedWiki(ports, wiki, request) };
}

function requireValidLimit({ limit }: SearchRequest): void {
  if (limit !== undefined && (!Number.isSafeInteger(limit) || limit < 1)) {
    throw new AlmanacError("usage", `the limit must be a whole number from 1 up, not ${limit}`);
  }
}

export function limitOf(request: SearchRequest): number {
  requireValidLimit(request);
  return request.limit ?? 10;
}

/** `counts` are those of all the wikis that are searched together. */
export async function searchOpenedWiki(
  { index, repository, onWarning }: ReaderPorts,
  wiki: OpenedWiki,
  request: SearchRequest,
  counts?: TermCounts,
): Promise<(SearchHit & RetiredMark)[]> {
  const { cwd, query = "", topic, mentions, includeArchive = false, onCorrection } = request;
  const topicsIn =
    topic === undefined
      ? undefined
      : (await import("./subtopics.js")).topicFilter(wiki.project, topic, onWarning);
  const named = mentions === undefined ? undefined : await openNamedFiles(repository, wiki.project);
  return index.read(wiki, (view) => {
    const paths = mentions === undefined ? undefined : pagesMentioning(wiki, view, cwd, mentions, named);
    return searchWithSuccessors(view, retirementsIn(wiki, view), {
      text: query,
      topics: topicsIn?.(view),
      paths,
      limit: limitOf(request),
      counts,
      includeArchive,
      onCorrection,
    });
  });
}

/** It knows nothing of staleness. The app's `search` and `show` add that. */
export function createWikiReader(ports: ReaderPorts): RefreshingReader {
  const { index } = ports;
  async function update(cwd: string, rebuild: boolean) {
    const wiki = await openWiki(ports, cwd);
    return index.read(wiki, () => ({ pages: wiki.stamps.size }), { rebuild });
  }

  return {
    search: async (request) => (await searchWiki(ports, request)).hits,
    async show({ cwd, page }) {
      const wiki = await openWiki(ports, cwd);
      const named = await openNamedFiles(ports.repository, wiki.project);
      return index.read(wiki, (view) => showPage(wiki, view, cwd, page, named).page);
    },
    async list({ cwd }) {
      const wiki = await openWiki(ports, cwd);
      return index.read(wiki, (view) => {
        const { mark } = retirementsIn(wiki, view);
        return view.list().map((page) => mark(withNoteMark(wiki.project, page)));
      });
    },
    reindex: ({ cwd }) => update(cwd, true),
    refresh: ({ cwd }) => update(cwd, false),
  };
}
