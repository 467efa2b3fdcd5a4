import { AlmanacError, type App } from "@codealmanac/core";
import type { PageData, StaleData } from "../data.js";

export interface PageJudgement {
  stale?: PageData["stale"];
  /** Why the page could not be judged. */
  problem?: string;
}

/** The stale pages among those at `paths`, or among all, by id. Outside Git there is no past to judge by. */
export async function judge(app: App, cwd: string, paths?: string[]): Promise<Map<string, PageJudgement>> {
  const pages = await app.wiki.stale({ cwd, pages: paths }).catch((error: unknown) => {
    if (error instanceof AlmanacError && error.code === "not-a-repository") return [];
    throw error;
  });
  return new Map(pages.map(({ id, level, reasons }) => [id, { stale: { level, reasons } }]));
}

export const levelsOf = (verdicts: Map<string, PageJudgement>): StaleData =>
  Object.fromEntries([...verdicts].flatMap(([id, { stale }]) => (stale ? [[id, stale.level]] : [])));
