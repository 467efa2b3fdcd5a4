import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { asksForMore, type WikiScope } from "../../model/multi-wiki.js";
import type { Ports } from "../../ports/ports.js";
import { liesIn, relativeTo } from "../../project/files/paths.js";
import { belongsToWiki } from "../../project/files/wiki-files.js";
import { locateProject } from "../../project/project.js";
import { assembleContext } from "../context/assemble.js";
import { changedFiles } from "../context/changed-files.js";
import { type ContextRequest, context, hasSubject } from "../context/context.js";
import { gatherCandidates } from "../context/gather.js";
import type { Context } from "../context/text.js";
import { absolutePathOf, openTogether, pathFor } from "./joint-reading.js";
import { forEachWiki, needsNoMarks, readWikis } from "./scope.js";
import { type ChosenWiki, eachOnce, type StartingPoint, topOf, wikiMarkOf, wikisOfFiles } from "./wikis.js";

/** `context` over the wikis that were asked for, and those that the files belong to. They share one budget. */
export async function contextAcrossWikis(
  ports: Ports,
  request: ContextRequest & WikiScope,
): Promise<Context> {
  const { cwd, query = "" } = request;
  const start = { ports, cwd, project: await locateProject(ports, cwd) };
  const subject = await subjectOf(start, request);
  const wikis = await wikisFor(start, request, subject.absolutePaths);
  if (needsNoMarks(wikis, request)) {
    const fromRoot = (path: string) => relativeTo(start.project.root, path);
    return context(ports, request, subject.isUncommitted ? subject.absolutePaths.map(fromRoot) : undefined);
  }

  const { opened, counts } = await openTogether(start, wikis, query);
  const files = subject.isUncommitted ? outsideWikis(wikis, subject.absolutePaths) : (request.files ?? []);
  const gathered = await forEachWiki(start, opened, async (wiki) => {
    const own = files
      .filter((file) => wiki.isOwn || mayHold(start, wiki, file))
      .map((file) => pathFor(start, wiki, file));
    const found = await gatherCandidates(wiki.ports, wiki.open, { cwd: wiki.cwd, query, files: own, counts });
    return { ...found, markOf: (id: string) => wikiMarkOf(wiki, id) };
  });
  return assembleContext(gathered, request, files.length > 0);
}

/** The files that a request is about: those that it names, or else the uncommitted ones. */
async function subjectOf(start: StartingPoint, request: ContextRequest & WikiScope) {
  if (!hasSubject(request) && start.project.tree)
    return { isUncommitted: true, absolutePaths: await changesOf(start, request) };
  const named = request.files ?? [];
  return { isUncommitted: false, absolutePaths: named.map((file) => absolutePathOf(start, file)) };
}

const outsideWikis = (wikis: ChosenWiki[], paths: string[]) =>
  paths.filter(
    (path) => !wikis.some(({ project }) => belongsToWiki(project, relativeTo(project.root, path))),
  );

const mayHold = (start: StartingPoint, wiki: ChosenWiki, typed: string) =>
  liesIn(wiki.project.root, resolve(wiki.cwd, pathFor(start, wiki, typed)));

/** The uncommitted changes of the project, or with `all` of the work tree, as absolute paths. */
async function changesOf(start: StartingPoint, { all }: WikiScope): Promise<string[]> {
  const { root } = start.project;
  const folder = all ? relativeTo(root, topOf(start)) || "." : ".";
  return (await changedFiles(start.ports, root, folder)).map((path) => join(root, path));
}

async function wikisFor(
  start: StartingPoint,
  request: ContextRequest & WikiScope,
  paths: string[],
): Promise<ChosenWiki[]> {
  const hasWords = Boolean(request.query?.trim());
  // Without words, another repository has something to say only of a file of its own.
  const read = (await readWikis(start, request)).filter(
    (wiki) =>
      hasWords ||
      !wiki.isAdded ||
      asksForMore(request) ||
      paths.some((path) => liesIn(wiki.project.root, path)),
  );
  if (start.ports.wiki !== undefined) return read;
  const near = await wikisOfFiles(start, paths);
  // Files that all have their wikis get the same answer from every folder.
  const filesChooseWikis = !hasWords && !request.all && near.length > 0 && paths.every(existsSync);
  return eachOnce([...read.filter(({ isOwn }) => !(filesChooseWikis && isOwn)), ...near]);
}
