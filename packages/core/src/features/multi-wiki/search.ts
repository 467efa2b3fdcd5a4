import { AlmanacError } from "../../model/errors.js";
import type { WikiScope } from "../../model/multi-wiki.js";
import { createWikiReader, limitOf, type SearchRequest, searchOpenedWiki } from "../../read/reader.js";
import { type MarkedHit, markHits, searchWithMarks } from "../marks/reads.js";
import { openTogether, pathFor } from "./joint-reading.js";
import { forEachWiki, needsNoMarks, readWikis } from "./scope.js";
import { type StartingPoint, wikiMarkOf } from "./wikis.js";

export async function searchAcrossWikis(
  start: StartingPoint,
  request: SearchRequest & WikiScope,
): Promise<MarkedHit[]> {
  const wikis = await readWikis(start, request);
  if (needsNoMarks(wikis, request)) return searchWithMarks(start.ports, request);
  const { query = "", mentions } = request;
  const limit = limitOf(request);
  const { opened, counts } = await openTogether(start, wikis, query);
  const corrections = new Map<string, { typed: string; used: string }>();
  const topicErrors: AlmanacError[] = [];
  const found = await forEachWiki(start, opened, async (wiki) => {
    const own: SearchRequest = {
      ...request,
      cwd: wiki.cwd,
      mentions: mentions === undefined ? undefined : pathFor(start, wiki, mentions),
      onCorrection: (correction) => corrections.set(`${correction.typed} ${correction.used}`, correction),
    };
    const hits = await searchOpenedWiki(wiki.ports, wiki.open, own, counts).catch((error: unknown) => {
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

export async function listAcrossWikis(start: StartingPoint, scope: WikiScope) {
  const list = ({ ports, cwd }: StartingPoint) => createWikiReader(ports).list({ cwd });
  const wikis = await readWikis(start, scope);
  if (needsNoMarks(wikis, scope)) return list(start);
  const lists = await forEachWiki(start, wikis, async (wiki) =>
    (await list(wiki)).map((page) => ({ ...page, ...wikiMarkOf(wiki, page.id) })),
  );
  return lists.flat();
}
