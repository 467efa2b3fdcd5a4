import type { Page } from "@codealmanac/wiki-format";
import { cleanFilePath } from "@codealmanac/wiki-format/links";
import { distance } from "fastest-levenshtein";
import { namesIn } from "../../check/identifiers.js";

/** A part of a page that has a baseline of its own. `key` stays the same for as long as it says the same. */
interface Claim {
  key: string;
  line: number;
}

export interface Passage extends Claim {
  names: ReturnType<typeof namesIn>;
}

export interface Citation extends Claim {
  /** From the project root. */
  path: string;
  ranges: [first: number, last: number][];
}

/** A blank line, or the start of a list item, table row or heading. */
const BREAK = /\n(?=[ \t]*(?:\r?\n|(?:[-*+]|\d+[.)]|#+) |\|))/;
/** What `mv`, a followed rename and a change of wrapping or emphasis alter. */
const INCIDENTAL = /\]\([^)]*\)|\[\[[^\]]*\]\]|\[@[^\]]*\]|[\w.@-]*[/.][\w./@-]*\w/g;

function blocksOf({ body, bodyLine }: Page) {
  let line = bodyLine;
  return body.split(BREAK).map((text) => {
    const start = line;
    line += text.split("\n").length;
    const words = text
      .replace(/^\s*\d+[.)] /, "")
      .replace(INCIDENTAL, (found) => (isPath(found) ? " " : found));
    return { key: (words.match(/[\p{L}\p{N}_]+/gu) ?? []).join(" "), line: start, end: line };
  });
}

const isPath = (text: string) => /[/[\]]|\.[a-z]{1,5}$/.test(text);

export function passagesOf(page: Page): Passage[] {
  const names = namesIn(page.body).map((named) => ({ ...named, line: named.line + page.bodyLine - 1 }));
  return blocksOf(page)
    .map(({ key, line, end }) => ({
      key,
      line,
      names: names.filter((each) => each.line >= line && each.line < end),
    }))
    .filter((passage) => passage.names.length > 0);
}

/** `linked` are the page's links that lead to files. */
export function citationsOf(page: Page, linked: { path: string; line: number }[]): Citation[] {
  const entries = [page.frontmatter.sources].flat().map((entry: unknown) => JSON.stringify(entry ?? ""));
  // A source's `lines` key reads as a range after its path.
  const declared = entries.map((entry) =>
    entry.replace(/"path":"([^"]+)".*"lines":"(\d+(?:-\d+)?)"/, "$1:$2"),
  );
  const text = [...declared, JSON.stringify(page.frontmatter.files ?? ""), page.body].join("\n");
  const ranges = [...text.matchAll(/(?<![\w./@-])([\w./@-]+)(?::|#L)(\d+)(?:-L?(\d+))?/g)];
  const byPath = new Map<string, Citation>();
  for (const { path, line } of [...linked, ...page.files].reverse()) {
    const own = ranges.filter(([, written = ""]) => `/${cleanFilePath(written)}`.endsWith(`/${path}`));
    const spans = own.map(([, , first, last]): [number, number] => [Number(first), Number(last ?? first)]);
    byPath.set(path, { key: `\0cites ${path} ${spans.join(" ")}`, line, path, ranges: spans });
  }
  return [...byPath.values()];
}

export function verifiedOf({ frontmatter: { verified } }: Page): { key: string; time: number } | undefined {
  if (typeof verified !== "string") return undefined;
  const time = Date.parse(/^\d{4}-\d\d-\d\d$/.test(verified) ? `${verified}T23:59:59` : verified) / 1000;
  return Number.isNaN(time) ? undefined : { key: `\0verified ${verified}`, time };
}

/** Every key that this version of a page holds. */
export function keysOf(page: Page): Set<string> {
  const linked = page.links.map(({ target, line }) => ({ path: cleanFilePath(target), line }));
  const claims = [...blocksOf(page), ...citationsOf(page, linked), verifiedOf(page)];
  return new Set(claims.flatMap((claim) => claim?.key ?? []));
}

/** The key in `before` that says what `key` says in `after`: itself, or one from which a typo was fixed. */
export function earlierSpelling(key: string, after: Set<string>, before: Set<string>): string | undefined {
  if (before.has(key)) return key;
  if (key.startsWith("\0")) return undefined;
  const words = key.split(" ");
  // Numbers, identifiers and short words change the meaning with one letter.
  const isSlip = (a: string, b = "") =>
    /^\p{L}\p{Ll}{4,}$/u.test(a) && /^\p{L}\p{Ll}{3,}$/u.test(b) && distance(a, b) <= 2 && a[0] === b[0];
  return [...before].find((old) => {
    if (Math.abs(old.length - key.length) > 2 || after.has(old)) return false;
    const olds = old.split(" ");
    const differing = [...words.entries()].filter(([at, word]) => word !== olds[at]);
    return (
      olds.length === words.length &&
      differing.length === 1 &&
      differing.every(([at, word]) => isSlip(word, olds[at]))
    );
  });
}
