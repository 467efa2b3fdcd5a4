import { AlmanacError } from "../../model/errors.js";
import type { WikiScope } from "../../model/wiki-mark.js";
import { createWikiReader, limitOf, type SearchRequest, searchOpenWiki } from "../../read/reader.js";
import { type MarkedHit, markHits, searchWithMarks } from "../marks/reads.js";
import { forEachWiki, isAlone, readWikis } from "./scope.js";
import { openTogether, pathFor } from "./together.js";
import { type Origin, wikiMarkOf } from "./wikis.js";

export async function searchSeveral(
  origin: Origin,
  request: SearchRequest & WikiScope,
): Promise<MarkedHit[]> {
  const wikis = await readWikis(origin, request);
  if (isAlone(wikis, request)) return searchWithMarks(origin.ports, request);
  const { query = "", mentions } = request;
  const limit = limitOf(request);
  const { opened, counts } = await openTogether(origin, wikis, query);
  const corrections = new Map<string, { typed: string; used: string }>();
  const topicErrors: AlmanacError[] = [];
  const found = await forEachWiki(origin, opened, async (wiki) => {
    const own: SearchRequest = {
      ...request,
      cwd: wiki.cwd,
      mentions: mentions === undefined ? undefined : pathFor(origin, wiki, mentions),
      onCorrection: (correction) => corrections.set(`${correction.typed} ${correction.used}`, correction),
    };
    const hits = await searchOpenWiki(wiki.ports, wiki.open, own, counts).catch((error: unknown) => {
      if (!(error instanceof AlmanacError && error.code === "topic-not-found")) throw error;
      topicErrors.push(error);
      return [];
    });
    return markHits(wiki.ports, wiki.open, hits).map((hit) => ({ ...hit, ...wikiMarkOf(wiki, hit.id) }));
  });
  // A topic is unknown only if no wiki has it.
  if (topicErrors[0] && topicErrors.length === found.length) throw topicErrors[0];
  for (const correction of corrections.values()) request.onCorrection?.(correction);
  return found
    .flat()
    .sort((a, b) => b.score - a.score)
    .slice(0, limit);
}

export async function listSeveral(origin: Origin, scope: WikiScope) {
  const list = ({ ports, cwd }: Origin) => createWikiReader(ports).list({ cwd });
  const wikis = await readWikis(origin, scope);
  if (isAlone(wikis, scope)) return list(origin);
  const lists = await forEachWiki(origin, wikis, async (wiki) =>
    (await list(wiki)).map((page) => ({ ...page, ...wikiMarkOf(wiki, page.id) })),
  );
  return lists.flat();
}
