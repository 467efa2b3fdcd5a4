import type { Page, PageLink } from "@codealmanac/wiki-format";
import { findSection } from "@codealmanac/wiki-format/markdown";
import type { PageOutline } from "../ports/page-index.js";
import type { Finding } from "./findings.js";

/** An id as MkDocs, Pandoc and kramdown declare it: `{#id}`, `{ #id .class }` or `{: #id }`. */
const ATTRIBUTE_LIST_ID = /\{:? *#([^\s{}]+)/g;

/** How the pages that links lead to are found. */
interface LinkTargets {
  /** The page that a link in the page at `path` means, if it means one. */
  outlineOf(path: string, link: PageLink): PageOutline | undefined;
  /** The whole page. It is asked for only when the outline lacks the anchor. */
  pageAt(path: string): Page | undefined;
}

/** The links in `pages` that reach their page, but name a heading that it lacks. */
export function anchorFindings(pages: PageOutline[], targets: LinkTargets): Finding[] {
  return pages.flatMap(({ id, path, links }) =>
    links.flatMap((link): Finding[] => {
      const { anchor, line } = link;
      const linked = anchor && targets.outlineOf(path, link);
      if (!linked || hasAnchor(linked, anchor, targets)) return [];
      const message = `${linked.id} has no heading #${anchor}; correct the link, or drop its anchor`;
      const target = `${link.target}#${anchor}`;
      return [{ code: "broken-link", severity: "error", page: id, path, target, line, message }];
    }),
  );
}

function hasAnchor(outline: PageOutline, anchor: string, targets: LinkTargets): boolean {
  if (outline.sections.some((section) => section.anchor === anchor) || /^(?:top$|L\d+|\^)/.test(anchor))
    return true;
  const page = targets.pageAt(outline.path);
  if (!page || page.problems.some(({ code }) => code === "unreadable-page")) return true;
  if (findSection(page.sections, anchor)) return true;
  const inHtml = [`id="${anchor}"`, `name="${anchor}"`, `id='${anchor}'`, `name='${anchor}'`];
  return (
    inHtml.some((form) => page.body.includes(form)) ||
    [...page.body.matchAll(ATTRIBUTE_LIST_ID)].some(([, id]) => id === anchor)
  );
}
