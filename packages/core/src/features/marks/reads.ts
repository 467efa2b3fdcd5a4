// `search` and `show` as users get them: what the reader finds, joined with what is known of staleness.

import type { WikiMark } from "../../model/multi-wiki.js";
import type { SearchHit } from "../../ports/page-index.js";
import type { Ports } from "../../ports/ports.js";
import { type NoteMark, withNoteMark } from "../../project/notes.js";
import type { RetiredMark } from "../../read/decisions/model.js";
import { openNamedFiles } from "../../read/named-files.js";
import { type OpenedWiki, openWiki } from "../../read/open.js";
import { type SearchRequest, searchWiki } from "../../read/reader.js";
import { showPage } from "../../read/show.js";
import { type Marks, marksAtHand, marksOf } from "../stale/marks.js";
import type { StaleLevel } from "../stale/model.js";
import { OF_THE_PAST, tellsOfThePast } from "../stale/past-pages.js";
import { type MarkedPage, reasonsIn } from "./text.js";

export interface MarkedHit extends SearchHit, WikiMark, NoteMark, RetiredMark {
  /** The page's level, if a current verdict is at hand. Its absence says nothing of the page. */
  stale?: StaleLevel;
}

export interface ShowRequest {
  cwd: string;
  /** An id, a path or a unique last part, with an optional `#heading`. `WIKI:` before it names another wiki. */
  page: string;
  /** Lets `WIKI:` be any folder on this machine. Otherwise it must lie in the work tree, or be one that `also` adds. */
  anyFolder?: boolean;
  /** With `false`, the page is not checked against the code, which saves time. */
  check?: boolean;
}

export async function searchWithMarks(ports: Ports, request: SearchRequest): Promise<MarkedHit[]> {
  const { wiki, hits } = await searchWiki(ports, request);
  return markHits(ports, wiki, hits);
}

export function markHits(ports: Ports, wiki: OpenedWiki, hits: (SearchHit & RetiredMark)[]): MarkedHit[] {
  const paths = hits.filter(({ retired }) => !retired).map(({ path }) => path);
  const reasons = marksAtHand(ports, wiki, paths);
  return hits.map((hit) => {
    const level = reasons.get(hit.path)?.[0]?.level;
    return level === undefined || level === "lead"
      ? withNoteMark(wiki.project, hit)
      : { ...hit, stale: level };
  });
}

export async function showWithMarks(ports: Ports, request: ShowRequest): Promise<MarkedPage> {
  const { cwd, check = true } = request;
  const wiki = await openWiki(ports, cwd);
  const named = await openNamedFiles(ports.repository, wiki.project);
  const { page, bodyLine, isSection } = await ports.index.read(wiki, (view) =>
    showPage(wiki, view, cwd, request.page, named),
  );
  const whyNot = check ? tellsOfThePast(wiki.project, page) && OF_THE_PAST : "no check was asked for";
  // A retired page has a mark of its own, and the code cannot leave it behind.
  const { reasons, notChecked }: Marks = whyNot
    ? { reasons: new Map(), notChecked: whyNot }
    : await marksOf(ports, wiki, page.retired ? [] : [page.path]);
  const all = reasons.get(page.path) ?? [];
  const stale = isSection ? reasonsIn({ text: page.body, line: bodyLine }, all) : all;
  return { ...page, bodyLine, stale, ...(notChecked && { notChecked }) };
}
