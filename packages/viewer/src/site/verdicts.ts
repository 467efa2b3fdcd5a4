import { AlmanacError, type App } from "@codealmanac/core";
import type { PageData, StaleData } from "../data.js";

export interface PageJudgement {
  stale?: PageData["stale"];
  /** Why the page could not be judged. */
  problem?: string;
}

/** The stale pages among those at `paths`, or among all, by id. Outside Git there is no past to judge by. */
export async function judge(app: App, cwd: string, paths?: string[]): Promise<Map<string, PageJudgement>> {
  const pages = await app.wiki.stale({ cwd, pages: paths, fetch: false }).catch((error: unknown) => {
    if (error instanceof AlmanacError && error.code === "not-a-repository") return [];
    throw error;
  });
  return new Map(pages.map(({ id, level, reasons }) => [id, { stale: { level, reasons } }]));
}

export const notJudged = (error: unknown): PageJudgement => ({
  problem: `Whether this page is stale is unknown: ${String(error)}`,
});

/** Judges the whole wiki, whose pages are given. In a partial clone that lacks older files, each page says so. */
export function judgeAll(
  app: App,
  cwd: string,
  pages: { id: string }[],
): Promise<Map<string, PageJudgement>> {
  return judge(app, cwd).catch((error: unknown) => {
    if (!(error instanceof AlmanacError) || error.code !== "partial-clone") throw error;
    return new Map(pages.map(({ id }) => [id, notJudged(error)]));
  });
}

export const levelsOf = (verdicts: Map<string, PageJudgement>): StaleData =>
  Object.fromEntries([...verdicts].flatMap(([id, { stale }]) => (stale ? [[id, stale.level]] : [])));
