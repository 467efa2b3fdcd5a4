import { type IsDefined, labelAt } from "./definitions.js";
import { matchAt } from "./destination.js";

/** `[[target|label]]`, or `[@id; @other]`. `end` is the offset just past it. */
export type WikiSyntax = { end: number } & (
  | { kind: "wikilink"; target: string; targetStart: number; label: string }
  | { kind: "citation"; ids: { id: string; start: number }[] }
);

// Followed by a parenthesis, either form is the text of an ordinary link.
const WIKILINK = /\[\[(?:[^[\]\n]|\[[^[\]\n]*\]){1,1000}\]\](?!\()/y;
const CITATION = /\[@[^\s[\],;]+(?:[,;]?\s+@[^\s[\],;]+|[,;]@[^\s[\],;]+)*\](?!\()/y;

const SHELL_TEST =
  /^\s*(?:! |-[a-zA-Z] |["']?\$[a-zA-Z_{(#?@].*\s)|"\$|\s(?:[=!]=|=~|&&|\|\||-(?:eq|ne|[lg][te]|[no]t))\s/;
/** A page's name may hold these too, so they count only with the spaces that a shell needs inside the brackets. */
const PADDED_SHELL_TEST = /\s[=<>]\s|\s\$/;
const VALUE = /^(?:[-+]?\.?\d[\d._]*(?:e[-+]?\d+)?|["'“‘].*["'”’]|true|false|null|none|nil|\.{3}|…)$/i;
/** Capitals count only in an index such as `x[[N]]`, since `[[Q1, Q2]]` is a likely name for a page. */
const VARIABLE = /^[a-z]\d?$/;
/** A list of lists or maps, a quoted key, a POSIX class such as `[[:alpha:]]`, a route such as `[[...slug]]`, or `[[_TOC_]]`. */
const OTHER_CODE = /^(?:_TOC_|\[.*\]|\{.*\}|".*"|'.*'|:\w+:.*|\.{3}\w*|-?\d\.\d+(?: +-?[\d.]+)+)$/;

/** The wikilink or citation that starts at the offset `at`, if one does. It is for a renderer's inline rule. */
export function wikiSyntaxAt(text: string, at: number, isDefined?: IsDefined): WikiSyntax | undefined {
  const wikilink = text[at + 1] === "[" ? matchAt(WIKILINK, text, at) : undefined;
  const written = text[at + 1] === "@" ? matchAt(CITATION, text, at) : wikilink;
  if (!written) return undefined;
  const end = at + written.length;
  if (isDefined && isReferenceLink(written, labelAt(text, end), isDefined)) return undefined;
  if (!wikilink) return { kind: "citation", ids: citedIds(written, at), end };
  const inside = wikilink.slice(2, -2);
  // In a table, the bar before a label is escaped.
  const [target = "", label = ""] = inside.split(/\\?\|/, 2);
  if (isCode(/\s\|\|\s/.test(inside) ? inside : target, text.charAt(at - 1))) return undefined;
  const targetStart = at + 2 + target.length - target.trimStart().length;
  return { kind: "wikilink", target: target.trim(), targetStart, label: label.trim(), end };
}

function citedIds(citation: string, at: number): { id: string; start: number }[] {
  // Nearly every citation has one id, and a page may have hundreds.
  if (!citation.includes("@", 2)) return [{ id: citation.slice(2, -1), start: at + 2 }];
  return [...citation.matchAll(/@[^\s\],;]+/g)].map((id) => ({
    id: id[0].slice(1),
    start: at + id.index + 1,
  }));
}

/** `[@name][label]`, and `[@name]` or `[[1]]` with a definition. Foam defines its wikilinks too, and they stay. */
function isReferenceLink(written: string, following: string | undefined, isDefined: IsDefined): boolean {
  if (following && isDefined(following)) return true;
  if (written[1] === "@") return isDefined(written.slice(1, -1));
  return /^\[\[\d{1,3}\]\]$/.test(written) && isDefined(written.slice(2, -2));
}

/** Whether double brackets hold code that was typed without backticks: `[[ -n "$X" ]]`, `[[1, 2]]` or `x[[1]]`. */
function isCode(inside: string, before: string): boolean {
  const trimmed = inside.trim();
  if (trimmed === "" || SHELL_TEST.test(inside) || OTHER_CODE.test(trimmed)) return true;
  if (inside.startsWith(" ") && inside.endsWith(" ") && PADDED_SHELL_TEST.test(inside)) return true;
  const items = trimmed.split(",");
  const isIndex = /[a-z\d]/i.test(before);
  const isValue = (item: string) => VALUE.test(item) || VARIABLE.test(isIndex ? item.toLowerCase() : item);
  return (items.length > 1 || isIndex) && items.every((item) => isValue(item.trim()));
}
