// The app's reads. Each takes the short way when one wiki is all there is to read, and only otherwise loads the rest.
import { AlmanacError } from "../../model/errors.js";
import { isAsked, type WikiScope } from "../../model/wiki-mark.js";
import type { Ports } from "../../ports/ports.js";
import { locateProject } from "../../project/project.js";
import { createWikiReader, type SearchRequest } from "../../read/reader.js";
import { type ShowRequest, searchWithMarks, showWithMarks } from "../marks/reads.js";
import type { StaleRequest } from "../stale/stale.js";
import type { Origin } from "./wikis.js";

type Scoped<Request = unknown> = Request & WikiScope & { cwd: string };

const originOf = async (ports: Ports, cwd: string): Promise<Origin> => ({
  ports,
  cwd,
  project: await locateProject(ports, cwd),
});

const readsOthers = ({ project }: Origin, scope: WikiScope) =>
  isAsked(scope) || (scope.also !== false && project.also !== undefined);

export async function searchInScope(ports: Ports, request: Scoped<SearchRequest>) {
  const origin = await originOf(ports, request.cwd);
  if (!readsOthers(origin, request)) return searchWithMarks(ports, request);
  return (await import("./search.js")).searchSeveral(origin, request);
}

export async function listInScope(ports: Ports, request: Scoped) {
  const origin = await originOf(ports, request.cwd);
  if (!readsOthers(origin, request)) return createWikiReader(ports).list(request);
  return (await import("./search.js")).listSeveral(origin, request);
}

export async function showInScope(ports: Ports, request: Scoped<ShowRequest>) {
  const origin = await originOf(ports, request.cwd);
  const fromSeveral = async () => (await import("./show.js")).showFromSeveral(origin, request);
  if (readsOthers(origin, request) || !origin.project.hasWiki || request.page.includes(":"))
    return fromSeveral();
  return showWithMarks(ports, request).catch((error: unknown) => {
    if (error instanceof AlmanacError && error.code === "page-not-found") return fromSeveral();
    throw error;
  });
}

export async function healthInScope(ports: Ports, request: Scoped) {
  if (!isAsked(request)) return (await import("../health/health.js")).health(ports, request);
  return (await import("./checks.js")).healthOfSeveral(await originOf(ports, request.cwd), request);
}

export async function staleInScope(ports: Ports, request: Scoped<StaleRequest & { leads?: boolean }>) {
  if (!isAsked(request)) return (await import("../stale/stale.js")).findStale(ports, request);
  return (await import("./checks.js")).staleInSeveral(await originOf(ports, request.cwd), request);
}
