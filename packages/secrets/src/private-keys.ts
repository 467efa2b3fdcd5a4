import type { Match } from "./match.js";

// Word processors and blogs turn a row of hyphens into dashes.
const HEADER =
  /(?:-{4,5}|[–—][-–—]{0,3}) ?(BEGIN [A-Z0-9 ]{0,30}PRIVATE KEY(?: BLOCK)?) ?(?:-{4,5}|[–—][-–—]{0,3})/g;
const PIECE =
  /(?:-{4,5}|[–—][-–—]{0,3}) ?(?<edge>BEGIN|END) [A-Z0-9 ]{1,50}[-–—]{0,5}|\\[nrt]|(?<run>[A-Za-z0-9+/=]+)/g;
const LINE_END = /^(?:[ \t]*[\r\n|\\]|["'`…]|\.\.\.|$)/;
/** One line break, with whatever ends or begins a line in a quotation, a list, a table or a diff. */
const LINE_BREAK = /^[ \t|\\]*(?:\r?\n|(?:\\r)?\\n)[ \t>|*+-]*(?:\d+[.)] +)?$/;

// Room for a key's own fields (Proc-Type, Comment), or for a log's prefix on each line.
const MAX_GAP = 400;

interface KeyBody {
  end: number;
  /** Its runs of base64. */
  lines: string[];
  hasFooter: boolean;
}

export function findPrivateKeys(text: string): Match[] {
  return [...text.matchAll(HEADER)].flatMap(({ 0: header, index: start }) => {
    const body = readBody(text, start + header.length);
    return body ? [{ kind: "private-key", start, end: body.end }] : [];
  });
}

/** The key that was found at `start`, as its own file would have it: without indents, quotes or prefixes. */
export function plainKey(text: string, start: number): string {
  const headers = new RegExp(HEADER);
  headers.lastIndex = start;
  const [, label = ""] = headers.exec(text) ?? [];
  const { lines = [], hasFooter } = readBody(text, headers.lastIndex) ?? {};
  // A plus is a letter of base64, and also marks an added line of a diff.
  const isAdded = text[start - 1] === "+";
  return [
    `-----${label}-----`,
    ...lines.map((line) => (isAdded ? line.replace(/^\+/, "") : line)),
    ...(hasFooter ? [`-----${label.replace("BEGIN", "END")}-----`] : []),
  ].join("\n");
}

/**
 * Follows runs of base64, whatever indents, quotes or escapes lie between them, to the footer
 * or to where the key is cut short. A header with no key after it is only a mention.
 */
function readBody(text: string, from: number): KeyBody | undefined {
  const body: KeyBody = { end: from, lines: [], hasFooter: false };
  let afterWords = false;
  const pieces = new RegExp(PIECE);
  pieces.lastIndex = from;
  for (const { 0: piece, index, groups } of text.matchAll(pieces)) {
    if (groups?.edge === "BEGIN" || index - body.end > MAX_GAP) break;
    const pieceEnd = index + piece.length;
    if (groups?.edge === "END") {
      Object.assign(body, { end: pieceEnd, hasFooter: true });
      break;
    }
    if (groups?.run === undefined || piece === "+") continue;
    const isTail =
      body.lines.length > 0 &&
      isLastLine(text.slice(body.end, index), piece, text.slice(pieceEnd, pieceEnd + 24));
    if (isTail || isKeyMaterial(piece, afterWords)) {
      body.end = pieceEnd;
      body.lines.push(piece);
      afterWords = false;
    } else if (/[a-z]{2}/i.test(piece)) afterWords = true;
  }
  return body.lines.length > 0 ? body : undefined;
}

/** A key's last line is short. It is known by standing alone on the next line, by its padding, or by the footer. */
function isLastLine(gap: string, run: string, after: string): boolean {
  if (!LINE_END.test(after)) return false;
  if (LINE_BREAK.test(gap)) return true;
  return run.length % 4 === 0 && !/\w/.test(gap) && (run.endsWith("=") || /^\W*END /.test(after));
}

function isKeyMaterial(run: string, afterWords: boolean): boolean {
  if (/^x+$/i.test(run)) return false;
  if (!afterWords) return run.length >= 16;
  // Paths and hashes are long too, but have few capitals.
  return run.length >= 40 && run.replace(/[^A-Z]/g, "").length >= run.length / 5;
}
