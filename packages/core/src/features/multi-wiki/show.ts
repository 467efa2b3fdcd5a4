import type { WikiScope } from "../../model/multi-wiki.js";
import { type ShowRequest, showWithMarks } from "../marks/reads.js";
import type { MarkedPage } from "../marks/text.js";
import { findInWikis, splitRef } from "./page-names.js";
import { needsNoMarks, readWikis } from "./scope.js";
import { type StartingPoint, wikiMarkOf } from "./wikis.js";
import { wikisInWorkTree } from "./work-tree.js";

/** A name that none of the chosen wikis knows is looked for in the rest of the work tree. */
export async function showAcrossWikis(
  start: StartingPoint,
  request: ShowRequest & WikiScope,
): Promise<MarkedPage> {
  const wikis = await readWikis(start, request);
  const inWorkTree = async () =>
    start.ports.wiki === undefined
      ? findInWikis(start, await wikisInWorkTree(start), request.page)
      : undefined;
  const found =
    (await splitRef(start, wikis, request.page, request.anyFolder)) ??
    (await findInWikis(start, wikis, request.page)) ??
    (await inWorkTree());
  // The nearest wiki has the best words for what is wrong with the name.
  const { ports, cwd } = found?.wiki ?? wikis[0] ?? start;
  const page = await showWithMarks(ports, { cwd, page: found?.page ?? request.page, check: request.check });
  return !found || needsNoMarks([found.wiki], request)
    ? page
    : { ...page, ...wikiMarkOf(found.wiki, page.id) };
}
