import { pageIdOf, stemOf } from "../links/ids.js";
import { foreignFolderOf, type Layout, markupOf } from "../links/layout.js";
import { isInBundle } from "../links/okf-files.js";
import { classifyLink } from "../links/targets.js";
import { splitFrontmatter } from "../markdown/frontmatter.js";
import { lineCounter } from "../markdown/lines.js";
import type { Reference } from "../markdown/references.js";
import { definedLabels, scanMarkdown } from "../markdown/scan.js";
import { readableBody } from "../markdown/site-markup.js";
import { citedByFootnote } from "../okf/sources.js";
import { decodeText } from "../text/decode.js";
import { namesNothing } from "./decisions/record-names.js";
import { recordStatusOf } from "./decisions/status.js";
import { readFields } from "./fields.js";
import { frontmatterLinks } from "./frontmatter-links.js";
import type { Page } from "./model.js";
import { sectionsOf } from "./sections.js";

/** A larger file is not parsed. */
export const MAX_PAGE_BYTES = 4 * 1024 * 1024;
const TITLE_WITHIN_LINES = 40;

/** Never throws on what a file holds: faults go to `problems`. `path` is from the project root. */
export function parsePage(layout: Layout, path: string, bytes: Uint8Array): Page {
  if (bytes.length > MAX_PAGE_BYTES) return oversizedPage(layout, path);
  const decoded = decodeText(bytes);
  if (!decoded) return unreadablePage(layout, path, "it is not text; save it as UTF-8");
  // A lone carriage return ends a line too. The swap keeps every offset.
  const { text } = decoded;
  return parseText(layout, path, text.includes("\r") ? text.replace(/\r(?!\n)/g, "\n") : text);
}

/** An empty page that says why it is empty. Links to it still resolve. */
export function unreadablePage(layout: Layout, path: string, reason: string): Page {
  const message = `the page cannot be read: ${reason}`;
  return { ...parseText(layout, path, ""), problems: [{ code: "unreadable-page", message, line: 1 }] };
}

/** The page for a file over `MAX_PAGE_BYTES`, for a caller that knows its size and has not read it. */
export function oversizedPage(layout: Layout, path: string): Page {
  return unreadablePage(layout, path, "it is over 4 MB; split it");
}

function parseText(layout: Layout, path: string, text: string): Page {
  const id = pageIdOf(layout, path) ?? path.replace(/\.md$/i, "");
  const { yaml, body, bodyOffset } = splitFrontmatter(text);
  const bodyLine = lineCounter(text)(bodyOffset);
  const folder = foreignFolderOf(layout, path);
  const markup = markupOf(layout, path);
  const readable = readableBody({ body, markup });
  const outline = scanMarkdown(readable);
  const references = folder ? withoutDefinedWikilinks(readable, outline.references) : outline.references;
  const sections = sectionsOf(readable, outline.headings, bodyLine);
  const fields = readFields(yaml ?? "", folder, path);
  const top = sections.find(({ level, line }) => level === 1 && line < bodyLine + TITLE_WITHIN_LINES);
  const title = fields.title || top?.heading || stemOf(id);
  // Spreading `fields` into a larger object takes V8 several times as long.
  const page: Page = Object.assign(fields, {
    id,
    path,
    title,
    links: [],
    citations: isInBundle(layout, path) ? citedByFootnote(body, bodyLine, fields.sources) : [],
    sections,
    body,
    bodyLine,
  });
  if (markup) page.markup = markup;

  if (yaml === undefined && /^---[ \t]*\r?\n[\w-]+:/.test(text)) {
    page.problems.push({ code: "bad-frontmatter", message: "the frontmatter has no closing `---`", line: 1 });
  }
  Object.assign(page, recordStatusOf(page));
  const successor = fields.frontmatter.superseded_by;
  if (typeof successor === "string" && /^[^\s:[]+$/.test(successor) && !namesNothing(successor)) {
    page.links.push({
      kind: "wikilink",
      target: successor,
      line: lineCounter(text)(text.indexOf("superseded_by")),
    });
  }
  const declared = frontmatterLinks(yaml ?? "")
    .filter(({ standsAlone }) => standsAlone)
    .map((link): Reference => ({ ...link, kind: "wikilink" }));
  for (const reference of references) reference.line += bodyLine - 1;
  for (const reference of [...declared, ...references]) {
    if (reference.kind === "citation") {
      page.citations.push({ id: reference.target, line: reference.line });
      continue;
    }
    const link = classifyLink(layout, path, reference);
    if (link && "via" in link) page.files.push(link);
    else if (link) page.links.push(link);
  }
  return page;
}

/** Foam writes `[name]: path.md` for each `[[name]]`. That definition is a link already, and says where it leads. */
function withoutDefinedWikilinks(body: string, references: Reference[]): Reference[] {
  if (!body.includes("]:") || !references.some(({ kind }) => kind === "wikilink")) return references;
  const isDefined = definedLabels(body);
  const inBrackets = ({ start }: Reference) => body.slice(start, body.indexOf("]]", start));
  return references.filter((each) => each.kind !== "wikilink" || !isDefined(inBrackets(each)));
}
