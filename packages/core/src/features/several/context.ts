import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { isAsked, type WikiScope } from "../../model/wiki-mark.js";
import type { Ports } from "../../ports/ports.js";
import { isBelow, relativeTo, staysInside } from "../../project/files/paths.js";
import { locateProject } from "../../project/project.js";
import { assembleContext, type ContextRequest, changedFiles, context, isNamed } from "../context/context.js";
import { gatherCandidates } from "../context/gather.js";
import type { Context } from "../context/text.js";
import { forEachWiki, isAlone, readWikis } from "./scope.js";
import { absolutePathOf, openTogether, pathFor } from "./together.js";
import { type ChosenWiki, eachOnce, type Origin, topOf, wikiMarkOf, wikisOfFiles } from "./wikis.js";

/** `context` over the wikis that were asked for, and those that the files belong to. They share one budget. */
export async function contextOfSeveral(ports: Ports, request: ContextRequest & WikiScope): Promise<Context> {
  const { cwd, query = "" } = request;
  const origin = { ports, cwd, project: await locateProject(ports, cwd) };
  const changed = isNamed(request) || !origin.project.tree ? undefined : await changesOf(origin, request);
  const typed = changed ?? request.files ?? [];
  const paths = changed ?? typed.map((file) => absolutePathOf(origin, file));
  const wikis = await wikisFor(origin, request, paths);
  if (isAlone(wikis, request))
    return context(
      ports,
      request,
      changed?.map((path) => relativeTo(origin.project.root, path)),
    );

  const { opened, counts } = await openTogether(origin, wikis, query);
  const isCode = (path: string) =>
    !wikis.some(({ project }) => isBelow(project.wikiDir, relativeTo(project.root, path)));
  const files = changed?.filter(isCode) ?? typed;
  const gathered = await forEachWiki(origin, opened, async (wiki) => {
    const own = files
      .filter((file) => wiki.isOwn || mayHold(origin, wiki, file))
      .map((file) => pathFor(origin, wiki, file));
    const found = await gatherCandidates(wiki.ports, wiki.open, { cwd: wiki.cwd, query, files: own, counts });
    return { ...found, markOf: (id: string) => wikiMarkOf(wiki, id) };
  });
  return assembleContext(gathered, request, files.length > 0);
}

const holds = ({ project }: ChosenWiki, path: string) => staysInside(relativeTo(project.root, path));
const mayHold = (origin: Origin, wiki: ChosenWiki, typed: string) =>
  holds(wiki, resolve(wiki.cwd, pathFor(origin, wiki, typed)));

/** The uncommitted changes of the project, or with `all` of the work tree, as absolute paths. */
async function changesOf(origin: Origin, { all }: WikiScope): Promise<string[]> {
  const { root } = origin.project;
  const folder = all ? relativeTo(root, topOf(origin)) || "." : ".";
  return (await changedFiles(origin.ports, root, folder)).map((path) => join(root, path));
}

async function wikisFor(
  origin: Origin,
  request: ContextRequest & WikiScope,
  paths: string[],
): Promise<ChosenWiki[]> {
  const hasWords = Boolean(request.query?.trim());
  // Without words, another repository has something to say only of a file of its own.
  const read = (await readWikis(origin, request)).filter(
    (wiki) => hasWords || !wiki.isAdded || isAsked(request) || paths.some((path) => holds(wiki, path)),
  );
  if (origin.ports.wiki !== undefined) return read;
  const near = await wikisOfFiles(origin, paths);
  // Files that all have their wikis get the same answer from every folder.
  const isSettled = !hasWords && !request.all && near.length > 0 && paths.every(existsSync);
  return eachOnce([...read.filter(({ isOwn }) => !(isSettled && isOwn)), ...near]);
}
