import type { PageLink } from "@codealmanac/wiki-format";
import { foreignFolderOf, type Layout } from "@codealmanac/wiki-format/links";
import { anchorFindings } from "../../check/anchors.js";
import type { Finding } from "../../check/findings.js";
import type { IndexView, PageOutline } from "../../ports/page-index.js";
import type { namesOf } from "../../read/open.js";

type LinkedPage = (path: string, link: PageLink) => PageOutline | undefined;

/** What only the whole wiki can tell: links to headings that are gone, and pages that nothing leads to. */
export function linkFindings(
  layout: Layout,
  pages: PageOutline[],
  names: ReturnType<typeof namesOf>,
  view: IndexView,
): Finding[] {
  const byId = new Map(pages.map((page) => [page.id, page]));
  const outlineOf: LinkedPage = (path, link) => {
    const found = names.resolve(path, link);
    return found.kind === "page" ? byId.get(found.id) : undefined;
  };
  return [
    ...anchorFindings(pages, { layout, outlineOf, pageAt: (path) => view.page(path) }),
    ...orphans(layout, pages, outlineOf),
  ];
}

function orphans(layout: Layout, pages: PageOutline[], outlineOf: LinkedPage): Finding[] {
  // A site's menu, or the listing of a folder, leads to each of someone else's pages.
  const own = pages.filter(({ path }) => !foreignFolderOf(layout, path));
  const unreached = new Set(own.filter(couldBeOrphan).map(({ id }) => id));
  for (const { id, path, links } of pages) {
    if (unreached.size === 0) break;
    for (const link of links) {
      const target = outlineOf(path, link);
      if (target && target.id !== id) unreached.delete(target.id);
    }
  }
  const message = "no page links to it, and it has no topic; tag it, or link to it";
  return pages
    .filter(({ id }) => unreached.has(id))
    .map(({ id, path }) => ({ code: "orphan", severity: "warning", page: id, path, message }));
}

const couldBeOrphan = ({ id, topics, archived, problems }: PageOutline) =>
  topics.length === 0 && !archived && id !== "README" && problems.length === 0;
