// Turns a page's body into plain Markdown, which is all that OKF knows:
//
//   See [[retries]] and [[src/send.ts]] [@adr].   becomes   See [Retries](retries.md) and
//                                                           [src/send.ts](repo://src/send.ts) [^adr].

import { applySplices, lineEndingOf, type Splice } from "../editing/splice.js";
import { LINE_RANGE } from "../links/line-ranges.js";
import { relativePath } from "../links/link-style.js";
import { escapedPath, repositoryAddress } from "../links/okf-files.js";
import { isContentsMarker, parseTarget } from "../links/targets.js";
import { markdownBlocks } from "../markdown/blocks.js";
import { footnotesIn } from "../markdown/footnotes.js";
import type { Reference } from "../markdown/references.js";
import { scanMarkdown } from "../markdown/scan.js";
import { wikiSyntaxAt } from "../markdown/wiki-syntax.js";
import type { Page } from "../pages/model.js";

/** Where a link leads. A page's path is from the bundle's root, and a file's is from the project root. */
export type ConceptTarget = { kind: "page"; path: string; title: string } | { kind: "file"; path: string };

/** Where a page goes in a bundle. */
export interface ConceptPlace {
  /** From the bundle's root. */
  path: string;
  /** Set if the page no longer holds, which another page may be the one to say. `by` has ids in the bundle. */
  retired?: { status: NonNullable<Page["retired"]>["status"]; by: string[] };
  /** Undefined for a link that is broken, or that leads to the web or to another wiki. */
  follow(link: { kind: "link" | "wikilink"; target: string }): ConceptTarget | undefined;
}

/** Text that Markdown shows as it is. */
export const escapedText = (text: string) => text.replace(/[\\[\]`*<|$]|(?<!\w)_|_(?!\w)/g, "\\$&");

export function conceptBody(page: Page, place: ConceptPlace): string {
  const { body, sources } = page;
  const taken = new Set(footnotesIn(body).map(({ target }) => target.toLowerCase()));
  const sourceById = new Map(sources.flatMap((each) => (each.id ? [[each.id, each]] : [])));
  const blockAt = blockFinder(body);
  const cited = new Set<string>();

  function citation(open: number, end: number, ids: string[]): Splice[] {
    // A label that is in use would give the citation the text of another footnote.
    if (ids.some((id) => !sourceById.has(id) || taken.has(id.toLowerCase()))) return [];
    for (const id of ids) cited.add(id);
    return [{ start: open, end, text: ids.map((id) => `[^${id}]`).join("") }];
  }

  function wikilink(open: number, end: number, target: string, label: string): Splice[] {
    const [block, parsed] = [blockAt(open), parseTarget("wikilink", target)];
    // Raw HTML holds no Markdown, so a link could not be read there.
    if (!parsed || block?.isLiteral || isContentsMarker({ kind: "wikilink", target })) return [];
    const to = place.follow({ kind: "wikilink", target });
    // A heading keeps its words, and so its anchor.
    const title = to?.kind === "page" && block?.kind !== "heading" ? to.title : target;
    const address = to
      ? addressOf(to, place, target, parsed.anchor)
      : `${escapedPath(parsed.target.replace(/\.md$/i, ""))}.md`;
    const embedsPage = to?.kind !== "file" && body[open - 1] === "!";
    const text = `${embedsPage ? "\\!" : ""}[${escapedText(label || title)}](${address})`;
    return [{ start: embedsPage ? open - 1 : open, end, text }];
  }

  function link({ start, end, target }: Reference): Splice[] {
    const to = target.startsWith("#") ? undefined : place.follow({ kind: "link", target });
    return to
      ? [{ start, end, text: addressOf(to, place, target, parseTarget("link", target)?.anchor) }]
      : [];
  }

  let done = 0;
  const splices = scanMarkdown(body).references.flatMap((reference) => {
    if (reference.kind === "link" || reference.kind === "image") return link(reference);
    // The ids of `[@a; @b]` are two references.
    if (reference.start < done) return [];
    const open = body.lastIndexOf(reference.kind === "citation" ? "[@" : "[[", reference.start - 2);
    const syntax = wikiSyntaxAt(body, open);
    if (!syntax) return [];
    done = syntax.end;
    return syntax.kind === "wikilink"
      ? wikilink(open, syntax.end, syntax.target, syntax.label)
      : citation(
          open,
          syntax.end,
          syntax.ids.map(({ id }) => id),
        );
  });
  const text = applySplices(body, splices);
  if (cited.size === 0) return text;
  const definitions = [...cited].map((id) => {
    const { title, target, note } = sourceById.get(id) ?? {};
    return `[^${id}]: ${escapedText(title ?? target ?? note ?? id)}`;
  });
  return [text.trimEnd(), "", ...definitions, ""].join(lineEndingOf(body));
}

function addressOf(to: ConceptTarget, from: ConceptPlace, written: string, anchor?: string): string {
  if (to.kind === "file") return repositoryAddress(to.path + (LINE_RANGE.exec(written)?.[0] ?? ""));
  return escapedPath(relativePath(from.path, to.path)) + (anchor ? `#${escapedPath(anchor)}` : "");
}

/** Gives the block that holds each offset, when asked for them in order. */
function blockFinder(body: string) {
  const blocks = markdownBlocks(body);
  let at = 0;
  return (offset: number) => {
    while ((blocks[at]?.end ?? Infinity) < offset) at++;
    return blocks[at];
  };
}
