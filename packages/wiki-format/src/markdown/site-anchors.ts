// The anchors that a site's generator gives a page, beside those that GitHub gives it.
import type { Page } from "../pages/model.js";
import { markdownBlocks } from "./blocks.js";
import { withoutCode } from "./without-code.js";

/** A snippet, an include, generated reference text or an imported page. Each may bring any heading. */
const INSERTS_TEXT =
  /^[ \t]*-+8<-+(?:\s|$)|^::: \S|\{\{ ?#(?:rustdoc_)?include |\{%-? *include|^\{!|^import\s[^\n]*\.mdx?["']/m;
/** Footnotes, tabs and the lines of code blocks. */
const GENERATED = /^(?:fn(?:ref)?[:-]|footnote-|user-content-fn|__tabbed_|__codelineno-)/;
/** Docusaurus also takes a heading's id from a comment at its end. */
const ID_IN_COMMENT = /(?:\{\/\*|<!--) *#([^\s*]+) *(?:\*\/\}|-->)[ \t]*$/gm;

/** Python-Markdown drops accents, and makes one hyphen of several. */
const asMkDocs = (heading: string) =>
  heading
    .normalize("NFKD")
    .replace(/[^\w \t-]/g, "")
    .trim()
    .toLowerCase()
    .replace(/[-\s]+/g, "-");

/** Jekyll's kramdown drops all before the first letter. */
const asKramdown = (heading: string) =>
  heading
    .replace(/^[^a-z]+|[^a-z\d -]/gi, "")
    .replaceAll(" ", "-")
    .toLowerCase();

/** Gives a function that says whether the page may have an anchor once a site is built from it. */
export function siteAnchorTest({ body, sections }: Pick<Page, "body" | "sections">) {
  const prose = withoutCode(body, markdownBlocks(body));
  if (INSERTS_TEXT.test(prose)) return () => true;
  const anchors = new Set([...prose.matchAll(ID_IN_COMMENT)].map(([, id]) => id));
  const uses = new Map<string, number>();
  for (const { heading } of sections.filter(({ level }) => level > 0)) {
    const slug = asMkDocs(heading);
    // MkDocs numbers a heading that repeats, and one that has no Latin letter.
    const count = uses.get(slug) ?? (slug === "" ? 1 : 0);
    uses.set(slug, count + 1);
    anchors.add(count === 0 ? slug : `${slug}_${count}`).add(asKramdown(heading));
  }
  return (anchor: string) => anchors.has(anchor) || GENERATED.test(anchor);
}
