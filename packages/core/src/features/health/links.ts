import { findSection } from "@codealmanac/wiki-format/markdown";
import type { Finding } from "../../check/findings.js";
import type { IndexView, PageOutline } from "../../ports/page-index.js";
import type { namesOf } from "../../read/open.js";

/** An id as MkDocs, Pandoc and kramdown declare it: `{#id}`, `{ #id .class }` or `{: #id }`. */
const ATTRIBUTE_LIST_ID = /\{:? *#([^\s{}]+)/g;

/** What only the whole wiki can tell: links to headings that are gone, and pages that nothing leads to. */
export function linkFindings(
  pages: PageOutline[],
  names: ReturnType<typeof namesOf>,
  view: IndexView,
): Finding[] {
  const findings: Finding[] = [];
  const byId = new Map(pages.map((page) => [page.id, page]));
  const unreached = new Set(pages.filter(couldBeOrphan).map(({ id }) => id));
  const wanted = unreached.size > 0;
  for (const { id, path, links } of pages) {
    for (const link of links) {
      const found = wanted || link.anchor ? names.resolve(path, link) : undefined;
      const target = found?.kind === "page" ? byId.get(found.id) : undefined;
      if (!target) continue;
      if (target.id !== id) unreached.delete(target.id);
      if (!link.anchor || hasAnchor(target, link.anchor, view)) continue;
      const message = `${target.id} has no heading #${link.anchor}; correct the link, or drop its anchor`;
      const written = `${link.target}#${link.anchor}`;
      findings.push({
        code: "broken-link",
        severity: "error",
        page: id,
        path,
        target: written,
        line: link.line,
        message,
      });
    }
  }
  for (const { id, path } of pages.filter((page) => unreached.has(page.id))) {
    const message = "no page links to it, and it has no topic; tag it, or link to it";
    findings.push({ code: "orphan", severity: "warning", page: id, path, message });
  }
  return findings;
}

const couldBeOrphan = ({ id, topics, archived, problems }: PageOutline) =>
  topics.length === 0 && !archived && id !== "README" && problems.length === 0;

function hasAnchor(outline: PageOutline, anchor: string, view: IndexView): boolean {
  if (outline.sections.some((section) => section.anchor === anchor) || /^(?:top$|L\d+|\^)/.test(anchor))
    return true;
  const page = view.page(outline.path);
  if (!page || page.problems.some(({ code }) => code === "unreadable-page")) return true;
  if (findSection(page.sections, anchor)) return true;
  const inHtml = [`id="${anchor}"`, `name="${anchor}"`, `id='${anchor}'`, `name='${anchor}'`];
  return (
    inHtml.some((form) => page.body.includes(form)) ||
    [...page.body.matchAll(ATTRIBUTE_LIST_ID)].some(([, id]) => id === anchor)
  );
}
