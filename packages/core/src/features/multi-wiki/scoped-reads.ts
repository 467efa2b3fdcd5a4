// The app's reads. Each takes the short way when one wiki is all there is to read, and only otherwise loads the rest.
import { AlmanacError } from "../../model/errors.js";
import { asksForMore, type WikiScope } from "../../model/multi-wiki.js";
import type { Ports } from "../../ports/ports.js";
import { locateProject } from "../../project/project.js";
import { createWikiReader, type SearchRequest } from "../../read/reader.js";
import { type ShowRequest, searchWithMarks, showWithMarks } from "../marks/reads.js";
import type { StaleRequest } from "../stale/stale.js";
import type { StartingPoint } from "./wikis.js";

type Scoped<Request = unknown> = Request & WikiScope & { cwd: string };

const startingPointOf = async (ports: Ports, cwd: string): Promise<StartingPoint> => ({
  ports,
  cwd,
  project: await locateProject(ports, cwd),
});

const readsOthers = ({ project }: StartingPoint, scope: WikiScope) =>
  asksForMore(scope) || (scope.also !== false && project.also !== undefined);

export async function searchInScope(ports: Ports, request: Scoped<SearchRequest>) {
  const start = await startingPointOf(ports, request.cwd);
  if (!readsOthers(start, request)) return searchWithMarks(ports, request);
  return (await import("./search.js")).searchAcrossWikis(start, request);
}

export async function listInScope(ports: Ports, request: Scoped) {
  const start = await startingPointOf(ports, request.cwd);
  if (!readsOthers(start, request)) return createWikiReader(ports).list(request);
  return (await import("./search.js")).listAcrossWikis(start, request);
}

export async function showInScope(ports: Ports, request: Scoped<ShowRequest>) {
  const start = await startingPointOf(ports, request.cwd);
  const acrossWikis = async () => (await import("./show.js")).showAcrossWikis(start, request);
  if (readsOthers(start, request) || !start.project.hasWiki || request.page.includes(":"))
    return acrossWikis();
  return showWithMarks(ports, request).catch((error: unknown) => {
    if (error instanceof AlmanacError && error.code === "page-not-found") return acrossWikis();
    throw error;
  });
}

export async function healthInScope(ports: Ports, request: Scoped) {
  if (!asksForMore(request)) return (await import("../health/health.js")).health(ports, request);
  return (await import("./checks.js")).healthAcrossWikis(await startingPointOf(ports, request.cwd), request);
}

export async function staleInScope(ports: Ports, request: Scoped<StaleRequest & { leads?: boolean }>) {
  if (!asksForMore(request)) return (await import("../stale/stale.js")).findStale(ports, request);
  return (await import("./checks.js")).staleAcrossWikis(await startingPointOf(ports, request.cwd), request);
}
