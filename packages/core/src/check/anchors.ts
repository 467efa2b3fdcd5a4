import type { Page, PageLink } from "@codealmanac/wiki-format";
import { foreignFolderOf, type Layout } from "@codealmanac/wiki-format/links";
import { anchorTest, readableBody, siteAnchorTest } from "@codealmanac/wiki-format/markdown";
import type { PageOutline } from "../ports/page-index.js";
import type { Finding } from "./findings.js";

/** How the pages that links lead to are found. */
interface LinkTargets {
  layout: Layout;
  /** The page that a link in the page at `path` means, if it means one. */
  outlineOf(path: string, link: PageLink): PageOutline | undefined;
  /** The whole page. It is asked for only when the outline lacks the anchor. */
  pageAt(path: string): Page | undefined;
}

/** The links in `pages` that reach their page, but name a heading that it lacks. */
export function anchorFindings(pages: PageOutline[], targets: LinkTargets): Finding[] {
  const hasAnchor = cachedAnchorTest(targets);
  return pages.flatMap(({ id, path, links }) =>
    links.flatMap((link): Finding[] => {
      const { anchor, line } = link;
      const linked = anchor && targets.outlineOf(path, link);
      if (!linked || hasAnchor(linked, anchor)) return [];
      const message = `${linked.id} has no heading #${anchor}; correct the link, or drop its anchor`;
      const target = `${link.target}#${anchor}`;
      // OKF allows a broken link.
      const severity = foreignFolderOf(targets.layout, path)?.dialect === "okf" ? "warning" : "error";
      return [{ code: "broken-link", severity, page: id, path, target, line, message }];
    }),
  );
}

/** Each page is read once at most, however many links name its anchors. */
function cachedAnchorTest(targets: LinkTargets): (outline: PageOutline, anchor: string) => boolean {
  const tests = new Map<string, (anchor: string) => boolean>();
  function testFor(path: string): (anchor: string) => boolean {
    const page = targets.pageAt(path);
    if (!page || page.problems.some(({ code }) => code === "unreadable-page")) return () => true;
    if (!foreignFolderOf(targets.layout, path)) return anchorTest(page);
    // A partial's links are meant for the page that imports it.
    if (page.markup === "mdx" && /(?:^|\/)_/.test(page.id)) return () => true;
    const readable = { ...page, body: readableBody(page) };
    const tests = [anchorTest(page), anchorTest(readable), siteAnchorTest(page)];
    // The space before a tag that ends a heading, such as a badge, stays in its anchor as a hyphen.
    const endsInTag = page.markup === "mdx" && /^#.*>[ \t]*$/m.test(page.body);
    return (anchor) => tests.some((test) => test(anchor) || (endsInTag && test(anchor.replace(/-$/, ""))));
  }
  return ({ path, sections }, anchor) => {
    if (sections.some((section) => section.anchor === anchor)) return true;
    const test = tests.get(path) ?? testFor(path);
    tests.set(path, test);
    return test(anchor);
  };
}
