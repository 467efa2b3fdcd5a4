import { resolve } from "node:path";
import { AlmanacError, messageOf } from "../../model/errors.js";
import { asksForMore, type WikiScope } from "../../model/multi-wiki.js";
import { relativeTo } from "../../project/files/paths.js";
import { isInsideRun } from "../../project/nesting.js";
import type { Project } from "../../project/project.js";
import { type ChosenWiki, eachOnce, ownWiki, type StartingPoint, wikiFrom } from "./wikis.js";
import { wikisInWorkTree } from "./work-tree.js";

/**
 * The wikis that the request itself names. A check covers only these, so that a config cannot make it fail. It leaves
 * out a repository that is missing or has no wiki, and fails with any other that it cannot check.
 */
export async function checkedWikis(start: StartingPoint, scope: WikiScope): Promise<ChosenWiki[]> {
  const wikis = await askedWikis(start, scope, isMissing);
  return wikis.map((wiki) => ({ ...wiki, isAdded: false }));
}

const isMissing = (error: unknown) => error instanceof AlmanacError && error.code === "folder-not-found";
/** Anything but a refusal of ours or of the system's is a fault in this program, which no warning may hide. */
const isUnreadable = (error: unknown): boolean =>
  error instanceof AlmanacError || (error instanceof Error && "syscall" in error);

async function askedWikis(
  start: StartingPoint,
  { all, also }: WikiScope,
  mayLeaveOut = isUnreadable,
): Promise<ChosenWiki[]> {
  if (also && !(Array.isArray(also) && also.every((folder) => typeof folder === "string")))
    throw new AlmanacError("usage", "`also` must be a list of folders");
  if (all && start.project.tree && !start.ports.repository.filesMatching) {
    throw new AlmanacError("usage", "this repository adapter cannot find the wikis of a work tree", {
      hint: "Give it the method `filesMatching`, or name each wiki with `also`.",
    });
  }
  const near = all ? await wikisInWorkTree(start) : ownWiki(start);
  return eachOnce([...near, ...(await addedWikis(start, also || [], mayLeaveOut))]);
}

/** The wikis that the request names, and those in the user's config. An agent in a run gets none of these, as it might copy from them. */
export async function readWikis(start: StartingPoint, scope: WikiScope): Promise<ChosenWiki[]> {
  const { project } = start;
  const asked = await askedWikis(start, scope);
  if (scope.also === false || !project.also || isInsideRun(project.root)) return asked;
  const configured = await addedWikis(start, project.also);
  // One config serves every checkout, and in a linked work tree it would add the main one's copy of the same wiki.
  const here = new Set(asked.map((wiki) => placeInRepository(wiki.project)));
  return eachOnce([...asked, ...configured.filter((wiki) => !here.has(placeInRepository(wiki.project)))]);
}

const placeInRepository = ({ root, tree, wikiDir }: Project) =>
  [...(tree ? [tree.commonDir, relativeTo(tree.top, root)] : [root]), wikiDir].join("\0");

async function addedWikis(
  start: StartingPoint,
  folders: string[],
  mayLeaveOut = isUnreadable,
): Promise<ChosenWiki[]> {
  const wikis: ChosenWiki[] = [];
  for (const folder of new Set(folders.map((typed) => resolve(start.cwd, typed)))) {
    try {
      const [wiki] = await wikiFrom(start, folder);
      if (wiki) wikis.push({ ...wiki, isAdded: !wiki.isOwn });
      else warnOfUnread(start, folder, "it has no wiki");
    } catch (error) {
      if (!mayLeaveOut(error)) throw error;
      warnOfUnread(start, folder, messageOf(error).replace(folder, "it"));
    }
  }
  return wikis;
}

function warnOfUnread({ ports }: StartingPoint, name: string, why: string): void {
  ports.onWarning?.({ code: "wiki-unread", message: `${name} was left out: ${why}` });
}

/** Does the work for each wiki in turn. An added one that cannot be read is left out, and any other failure names its wiki. */
export async function forEachWiki<Wiki extends ChosenWiki, Result>(
  start: StartingPoint,
  wikis: Wiki[],
  work: (wiki: Wiki) => Promise<Result>,
): Promise<Result[]> {
  const results: Result[] = [];
  for (const wiki of wikis) {
    try {
      results.push(await work(wiki));
    } catch (error) {
      if (wiki.isAdded && isUnreadable(error)) warnOfUnread(start, wiki.name, messageOf(error));
      else if (wiki.isOwn || !(error instanceof AlmanacError)) throw error;
      else
        throw new AlmanacError(error.code, `in ${wiki.name}: ${error.message}`, {
          hint: error.hint,
          cause: error,
        });
    }
  }
  return results;
}

/** With nothing to choose from, or only its own wiki and no flag, a command does and says what it does by itself. */
export const needsNoMarks = (wikis: ChosenWiki[], scope: WikiScope) =>
  wikis.length === 0 || (!asksForMore(scope) && wikis.every(({ isOwn }) => isOwn));
