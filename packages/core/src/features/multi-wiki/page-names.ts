import { resolve } from "node:path";
import { AlmanacError } from "../../model/errors.js";
import { realPath, relativeTo, staysInside } from "../../project/files/paths.js";
import { pagePath } from "../../read/find-page.js";
import { namesOf, openWiki } from "../../read/open.js";
import { forEachWiki } from "./scope.js";
import { type ChosenWiki, type StartingPoint, topOf, wikiMarkOf, wikiRootedAt } from "./wikis.js";

export interface PageInWiki {
  wiki: ChosenWiki;
  /** What that wiki calls the page, with any `#heading`. */
  page: string;
}

/** Reads `WIKI:PAGE`. The wiki is one of `wikis` or lies in the work tree, unless `anyFolder` lets it lie anywhere. */
export async function splitRef(
  start: StartingPoint,
  wikis: ChosenWiki[],
  typed: string,
  anyFolder = false,
): Promise<PageInWiki | undefined> {
  // A folder's name may hold a colon, and so may an id or a heading.
  for (const { index } of typed.matchAll(/(?<=.):/g)) {
    const [name, page] = [typed.slice(0, index), typed.slice(index + 1)];
    const folder = realPath(resolve(topOf(start), name));
    const known =
      wikis.find((wiki) => wiki.name === name) ?? wikis.find(({ project }) => project.root === folder);
    const mayOpen = anyFolder || staysInside(relativeTo(topOf(start), folder));
    const [wiki] = known ? [known] : mayOpen ? await wikiRootedAt(start, folder) : [];
    if (wiki) return { wiki, page };
  }
  return undefined;
}

/**
 * Finds the wiki that has a page by this name. The command's own wiki wins, with a warning that names the others.
 * Among the others, nothing is guessed.
 */
export async function findInWikis(
  start: StartingPoint,
  wikis: ChosenWiki[],
  typed: string,
): Promise<PageInWiki | undefined> {
  const [name = typed] = typed.split("#", 1);
  const found = await forEachWiki(start, wikis, async (wiki) => {
    const open = await openWiki(wiki.ports, wiki.cwd);
    const names = namesOf(open);
    const whole = pagePath(open, start.cwd, typed, names);
    const path = whole ?? pagePath(open, start.cwd, name, names);
    const [id] = [...names.paths].find(([, each]) => each === path) ?? [];
    if (id === undefined) return [];
    return [{ wiki, page: whole ? id : id + typed.slice(name.length), ref: wikiMarkOf(wiki, id).ref }];
  });
  const [first, ...others] = found.flat();
  if (!first) return undefined;
  const refs = others.map(({ ref }) => ref).join(", ");
  if (others.length > 0 && !first.wiki.isOwn) {
    throw new AlmanacError("page-not-found", `${others.length + 1} wikis have a page named "${name}"`, {
      hint: `Name one of: ${first.ref}, ${refs}`,
    });
  }
  if (others.length > 0) {
    const message = `"${name}" is taken as ${first.ref}, and could also mean ${refs}`;
    start.ports.onWarning?.({ code: "page-ambiguous", message });
  }
  return first;
}
