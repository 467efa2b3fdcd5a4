import { join } from "node:path";
import { identifiersIn } from "@codealmanac/staleness/names";
import type { PageOutline } from "../../ports/page-index.js";
import type { Ports } from "../../ports/ports.js";
import { whyNotLive } from "../../project/decisions/retired-pages.js";
import { readIfPresent } from "../../project/files/if-present.js";
import type { GitProject } from "../../project/git-project.js";
import { isIncluded } from "../../project/included/read-only.js";
import { retirementsIn } from "../../read/decisions/retirements.js";
import { openWiki } from "../../read/open.js";
import { textIn } from "../redaction.js";
import type { WikiInterest } from "./cut-patch.js";

/** The wiki's pages, without notes, and without archived, retired and included pages. */
export async function livePages(ports: Ports, project: GitProject): Promise<PageOutline[]> {
  if (!project.hasWiki) return [];
  const wiki = await openWiki(ports, project.root);
  return ports.index.read(wiki, (view) => {
    const retired = retirementsIn(wiki, view);
    return view
      .outlines()
      .filter((page) => !whyNotLive(project, page, retired) && !isIncluded(project, page.path));
  });
}

export function interestOf(project: GitProject, pages: PageOutline[]): WikiInterest {
  const cited = new Set(pages.flatMap(({ files }) => files.map(({ path }) => path)));
  const texts = pages.map(({ path }) => textIn(readIfPresent(join(project.root, path))));
  return {
    cites: (path) => cited.has(path),
    names: new Set(texts.flatMap((text) => identifiersIn(text).map(({ name }) => name))),
  };
}
