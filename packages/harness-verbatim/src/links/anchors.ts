import { parsePage } from "@codealmanac/wiki-format";
import { applySplices, changeWikilinks, editFrontmatter, editText } from "@codealmanac/wiki-format/editing";
import { DOT_LAYOUT, parseTarget } from "@codealmanac/wiki-format/links";
import {
  anchorTest,
  type Reference,
  scanMarkdown,
  splitFrontmatter,
} from "@codealmanac/wiki-format/markdown";
import { decodeText } from "@codealmanac/wiki-format/text";
import type { Remark } from "../remarks.js";
import { escapeUnresolved, repoint, shown } from "./rewrite.js";
import { anchorOf } from "./target.js";

type IsDead = (link: Reference) => boolean;

/** Says whether a link on the page `from` names a heading or block that its page lacks, once `bodies` are written. */
export function createAnchorTest(
  pageOf: (from: string, link: Reference) => string | undefined,
  onDisk: Map<string, Buffer>,
  bodies: Map<string, string>,
): (from: string, link: Reference) => boolean {
  const tests = new Map<string, (anchor: string) => boolean>();
  function testFor(path: string): (anchor: string) => boolean {
    const body = bodies.get(path);
    // The blank line keeps a rule at the top from being read as frontmatter. The layout has no bearing on anchors.
    const bytes = body === undefined ? onDisk.get(path) : Buffer.from(`\n${body}`);
    return bytes ? anchorTest(parsePage(DOT_LAYOUT, path, bytes)) : () => true;
  }

  return (from, link) => {
    const anchor = parseTarget(link.kind, link.target)?.anchor;
    const path = anchor && pageOf(from, link);
    if (!anchor || !path) return false;
    const has = tests.get(path) ?? testFor(path);
    tests.set(path, has);
    return !has(anchor);
  };
}

const withoutAnchor = (target: string) => target.slice(0, target.length - anchorOf(target).length);

/** A link to another page keeps that page. A link within the page has nothing left, and becomes text. */
export function dropDeadAnchors(markdown: string, isDead: IsDead, remark: Remark): string {
  const resolve = (link: Reference) => {
    if (!isDead(link)) return link.target;
    remark("anchor-dropped", shown(link));
    return withoutAnchor(link.target) || undefined;
  };
  return repoint(escapeUnresolved(markdown, resolve), resolve);
}

/** For a page that is not being filed. Only the anchors go, and the same `bytes` come back if there are none. */
export function dropLostAnchors(bytes: Buffer, isLost: IsDead, remark: Remark): Buffer {
  if (!decodeText(bytes)) return bytes;
  return editText(bytes, (text) => {
    const { body, bodyOffset } = splitFrontmatter(text);
    const lost = scanMarkdown(body).references.filter(isLost);
    for (const link of lost) remark("anchor-dropped", shown(link));
    const edits = lost.map(({ start, end, target }) => ({ start, end, text: withoutAnchor(target) }));
    const inFrontmatter = (target: string) => {
      const link: Reference = { kind: "wikilink", target, start: 0, end: 0, line: 0 };
      if (!isLost(link)) return target;
      remark("anchor-dropped", shown(link));
      return withoutAnchor(target);
    };
    const mended = text.slice(0, bodyOffset) + applySplices(body, edits);
    return editFrontmatter(mended, (yaml) => changeWikilinks(yaml, inFrontmatter));
  });
}
