// Cuts a large patch to what bears on the wiki. The agent has the code as it is now, so what it needs from a patch is
// what the code no longer shows: the old text of whatever the wiki names, and the comments and documents that say why.

import { isProse } from "@codealmanac/staleness/names";
import { hunksOf } from "../../model/patches.js";
import { tokensIn } from "../../model/tokens.js";

/** What the wiki's pages say of the code. */
export interface WikiInterest {
  cites(path: string): boolean;
  /** The identifiers in their code spans. */
  names: Set<string>;
}

/** A few lines of one hunk. */
interface PatchPiece {
  text: string;
  tokens: number;
  /** How much it bears on the wiki, for each token. */
  worth: number;
}

const PIECE_LINES = 16;
const GAP = "[...]";
const TEST_FILE =
  /(?:^|\/)(?:tests?|__tests__|spec|fixtures|testdata|e2e|bench(?:es)?)\/|[._-](?:tests?|spec)\.\w+$/i;
const COMMENT_LINE = /^[+-]\s*(?:\/\/|\/?\*|#(?![[!])|--\s|;|""")/;

/** Each file's hunks, or the parts of them that fit in `most` tokens together. A file with no part left is absent. */
export function cutPatches(
  files: { path: string; patch: string }[],
  most: number,
  interest: WikiInterest,
): { hunks: Map<string, string>; isCut: boolean } {
  const whole = files
    .map(({ path, patch }) => [path, hunksOf(patch)] as const)
    .filter(([, hunks]) => hunks !== "");
  const cost = (path: string, text: string) => tokensIn(`--- ${path}\n${text}\n\n`);
  if (whole.reduce((sum, [path, hunks]) => sum + cost(path, hunks), 0) <= most)
    return { hunks: new Map(whole), isCut: false };

  // A piece of a private key, without its first line, would not be known for a secret.
  const safe = whole.filter(([, hunks]) => !hunks.includes("PRIVATE KEY"));
  const pieces = safe.map(([path, hunks]) => ({ path, own: piecesOf(path, hunks, interest) }));
  const chosen = new Set<PatchPiece>();
  const opened = new Set<string>();
  let room = most;
  const ranked = pieces.flatMap(({ path, own }) => own.map((piece) => ({ path, piece })));
  for (const { path, piece } of ranked.sort((a, b) => b.piece.worth - a.piece.worth)) {
    const tokens = piece.tokens + (opened.has(path) ? 0 : cost(path, GAP));
    if (tokens > room || piece.worth === 0) continue;
    room -= tokens;
    chosen.add(piece);
    opened.add(path);
  }
  const kept = pieces.filter(({ path }) => opened.has(path));
  return { hunks: new Map(kept.map(({ path, own }) => [path, withGaps(own, chosen)])), isCut: true };
}

function piecesOf(path: string, hunks: string, interest: WikiInterest): PatchPiece[] {
  const weight = (TEST_FILE.test(path) ? 0.15 : 1) * (interest.cites(path) ? 2 : 1);
  return hunks.split(/\n(?=@@ )/).flatMap((hunk) => {
    const lines = hunk.split("\n");
    const size = Math.ceil(lines.length / Math.ceil(lines.length / PIECE_LINES));
    return Array.from({ length: Math.ceil(lines.length / size) }, (_, at) => {
      const own = lines.slice(at * size, (at + 1) * size);
      const text = own.join("\n");
      const tokens = tokensIn(`${text}\n${GAP}\n`);
      return { text, tokens, worth: (weight * bearingOf(path, own, interest)) / Math.max(tokens, 100) };
    });
  });
}

/** A name that the wiki uses counts once in a piece, and double where it is removed, since a page may now be wrong. */
function bearingOf(path: string, lines: string[], { names }: WikiInterest): number {
  const changed = lines.filter((line) => /^[+-]/.test(line));
  const named = (side: string) =>
    new Set(
      changed
        .flatMap((line) => (line.startsWith(side) && line.match(/[\w$]+/g)) || [])
        .filter((word) => names.has(word)),
    ).size;
  const explaining = changed.filter(
    (line) => line.length > 20 && (isProse(path) || COMMENT_LINE.test(line)),
  ).length;
  return changed.length === 0 ? 0 : 0.5 + 2 * named("-") + named("+") + 1.5 * explaining;
}

function withGaps(pieces: PatchPiece[], chosen: Set<PatchPiece>): string {
  const texts = pieces.map((piece) => (chosen.has(piece) ? piece.text : GAP));
  return texts.filter((text, at) => text !== GAP || texts[at - 1] !== GAP).join("\n");
}
