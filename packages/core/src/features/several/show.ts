import type { WikiScope } from "../../model/wiki-mark.js";
import { type ShowRequest, showWithMarks } from "../marks/reads.js";
import type { MarkedPage } from "../marks/text.js";
import { findInWikis, splitRef } from "./page-names.js";
import { isAlone, readWikis } from "./scope.js";
import { type Origin, wikiMarkOf } from "./wikis.js";
import { wikisInWorkTree } from "./work-tree.js";

/** A name that none of the chosen wikis knows is looked for in the rest of the work tree. */
export async function showFromSeveral(origin: Origin, request: ShowRequest & WikiScope): Promise<MarkedPage> {
  const wikis = await readWikis(origin, request);
  const inWorkTree = async () =>
    origin.ports.wiki === undefined
      ? findInWikis(origin, await wikisInWorkTree(origin), request.page)
      : undefined;
  const found =
    (await splitRef(origin, wikis, request.page, request.anyFolder)) ??
    (await findInWikis(origin, wikis, request.page)) ??
    (await inWorkTree());
  // The nearest wiki has the best words for what is wrong with the name.
  const { ports, cwd } = found?.wiki ?? wikis[0] ?? origin;
  const page = await showWithMarks(ports, { cwd, page: found?.page ?? request.page, check: request.check });
  return !found || isAlone([found.wiki], request) ? page : { ...page, ...wikiMarkOf(found.wiki, page.id) };
}
