import type { Match } from "./match.js";

const HEADER = /-{4,5} ?BEGIN [A-Z0-9 ]{0,30}PRIVATE KEY(?: BLOCK)? ?-{4,5}/g;
const PIECE = /-{4,5} ?(?<edge>BEGIN|END) [A-Z0-9 ]{1,50}-{0,5}|\\[nrt]|(?<run>[A-Za-z0-9+/=]+)/g;
const LINE_END = /^(?:[\r\n"'`…]|\\[nr]|\.\.\.|$)/;

// Room for a key's own fields (Proc-Type, Comment), or for a log's prefix on each line.
const MAX_GAP = 400;

export function findPrivateKeys(text: string): Match[] {
  return [...text.matchAll(HEADER)].flatMap(({ 0: header, index: start }) => {
    const end = findKeyEnd(text, start + header.length);
    return end === undefined ? [] : [{ kind: "private-key", start, end }];
  });
}

/**
 * Follows runs of base64, whatever indents, quotes or escapes lie between them, to the footer
 * or to where the key is cut short. A header with no key after it is only a mention.
 */
function findKeyEnd(text: string, from: number): number | undefined {
  let end: number | undefined;
  let afterWords = false;
  const pieces = new RegExp(PIECE);
  pieces.lastIndex = from;
  for (const { 0: piece, index, groups } of text.matchAll(pieces)) {
    if (groups?.edge === "BEGIN" || index - (end ?? from) > MAX_GAP) break;
    const pieceEnd = index + piece.length;
    if (groups?.edge === "END") return end === undefined ? undefined : pieceEnd;
    if (groups?.run === undefined) continue;
    const isTail =
      end !== undefined &&
      /^(?:\r?\n|(?:\\r)?\\n)[ \t>]*$/.test(text.slice(end, index)) &&
      LINE_END.test(text.slice(pieceEnd, pieceEnd + 3));
    if (isTail || isKeyMaterial(piece, afterWords)) {
      end = pieceEnd;
      afterWords = false;
    } else if (/[a-z]{2}/i.test(piece)) afterWords = true;
  }
  return end;
}

function isKeyMaterial(run: string, afterWords: boolean): boolean {
  if (/^x+$/i.test(run)) return false;
  if (!afterWords) return run.length >= 16;
  // Paths and hashes are long too, but have few capitals.
  return run.length >= 40 && run.replace(/[^A-Z]/g, "").length >= run.length / 5;
}
