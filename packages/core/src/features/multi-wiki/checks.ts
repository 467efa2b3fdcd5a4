import type { WikiScope } from "../../model/multi-wiki.js";
import { type HealthReport, health } from "../health/health.js";
import type { DoubtfulPage } from "../stale/model.js";
import { findStale, type StaleRequest, worstFirst } from "../stale/stale.js";
import { findInWikis, type PageInWiki, splitRef } from "./page-names.js";
import { checkedWikis, forEachWiki } from "./scope.js";
import { type ChosenWiki, eachOnce, type StartingPoint, wikiMarkOf } from "./wikis.js";

export async function healthAcrossWikis(start: StartingPoint, scope: WikiScope): Promise<HealthReport> {
  const wikis = await checkedWikis(start, scope);
  if (wikis.length === 0) return health(start.ports, start);
  const reports = await forEachWiki(start, wikis, async (wiki) => {
    const { pages, findings } = await health(wiki.ports, wiki);
    return { pages, findings: findings.map((finding) => ({ ...finding, wiki: wiki.project.root })) };
  });
  return {
    pages: reports.reduce((sum, { pages }) => sum + pages, 0),
    findings: reports.flatMap(({ findings }) => findings),
  };
}

export async function staleAcrossWikis(
  start: StartingPoint,
  request: StaleRequest & WikiScope & { leads?: boolean },
): Promise<DoubtfulPage[]> {
  const wikis = await checkedWikis(start, request);
  if (wikis.length === 0) return findStale(start.ports, request);
  const named = request.pages && (await namedPages(start, wikis, request.pages));
  const found = await forEachWiki(start, eachOnce(named?.map(({ wiki }) => wiki) ?? wikis), async (wiki) => {
    const pages = named?.filter((each) => each.wiki.name === wiki.name).map(({ page }) => page);
    const stale = await findStale(wiki.ports, { ...request, cwd: wiki.cwd, pages });
    return stale.map((page) => ({ ...page, ...wikiMarkOf(wiki, page.id) }));
  });
  return found.flat().sort(worstFirst);
}

/** A name that no wiki knows is left to the first, which rejects it or passes it over. */
async function namedPages(start: StartingPoint, wikis: ChosenWiki[], names: string[]): Promise<PageInWiki[]> {
  const pages: PageInWiki[] = [];
  for (const name of names) {
    const found = (await splitRef(start, wikis, name)) ?? (await findInWikis(start, wikis, name));
    pages.push(...(found ? [found] : wikis.slice(0, 1).map((wiki) => ({ wiki, page: name }))));
  }
  return pages;
}
