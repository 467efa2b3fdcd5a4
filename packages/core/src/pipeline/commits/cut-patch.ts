// Cuts a large patch to what bears on the wiki. The agent has the code as it is now, so what it needs from a patch is
// what the code no longer shows: the old text of whatever the wiki names, and the comments and documents that say why.

import { isProse, isTestFile } from "@codealmanac/staleness/names";
import { hunksOf, isImport } from "../../model/patches.js";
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
  /** The line of the changed file at which it starts. */
  line: number;
  tokens: number;
  /** How much it bears on the wiki, for each token. */
  worth: number;
}

const PIECE_LINES = 16;
const GAP = "[...]";
/** Rust, for one, keeps its tests in the file that they test. */
const TEST_CODE = /^@@.*\bmod tests\b|^.\s*(?:#\[(?:\w+::)?test\b|assert_\w+!)/;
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

/** Each further piece of a file is worth less, so that one file does not crowd out the others. */
function piecesOf(path: string, hunks: string, interest: WikiInterest): PatchPiece[] {
  const weight = interest.cites(path) ? 2 : 1;
  const pieces = hunks.split(/\n(?=@@ )/).flatMap((hunk) => piecesOfHunk(path, hunk, interest));
  for (const [rank, piece] of pieces.toSorted((a, b) => b.worth - a.worth).entries())
    piece.worth *= weight / Math.sqrt(rank + 1);
  return pieces;
}

function piecesOfHunk(path: string, hunk: string, interest: WikiInterest): PatchPiece[] {
  const lines = hunk.split("\n");
  const isTest = isTestFile(path) || lines.some((line) => TEST_CODE.test(line));
  const size = Math.ceil(lines.length / Math.ceil(lines.length / PIECE_LINES));
  const pieces: PatchPiece[] = [];
  let line = Number(/^@@ \S+ \+(\d+)/.exec(hunk)?.[1] ?? 1);
  for (let at = 0; at < lines.length; at += size) {
    const own = lines.slice(at, at + size);
    const text = own.join("\n");
    const tokens = tokensIn(`${gapTo(line)}\n${text}\n`);
    // A test's comments may tell of a pitfall. Its code only repeats names.
    const bearing = bearingOf(path, isTest ? own.filter((each) => COMMENT_LINE.test(each)) : own, interest);
    pieces.push({ text, line, tokens, worth: bearing / Math.max(tokens, 100) });
    line += own.filter((each) => /^[ +]/.test(each)).length;
  }
  return pieces;
}

const gapTo = (line: number) => `[... to line ${line}]`;

/** For each line of hunks that may be cut, its number in the changed file. A removed line or a header has none. */
export function lineNumbersOf(hunks: string): (number | undefined)[] {
  let next = 1;
  return hunks.split("\n").map((line) => {
    const start = /^(?:@@ \S+ \+|\[\.\.\. to line )(\d+)/.exec(line)?.[1];
    if (start) next = Number(start);
    return /^[ +]/.test(line) ? next++ : undefined;
  });
}

/** A name that the wiki uses counts once in a piece, and double where it is removed, since a page may now be wrong. */
function bearingOf(path: string, lines: string[], { names }: WikiInterest): number {
  const changed = lines.filter((line) => /^[+-]/.test(line) && !isImport(line.slice(1)));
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
  const texts = pieces.flatMap((piece, at) => {
    if (!chosen.has(piece)) return at === pieces.length - 1 ? GAP : [];
    const previous = pieces[at - 1];
    return previous && !chosen.has(previous) ? [gapTo(piece.line), piece.text] : piece.text;
  });
  return texts.join("\n");
}
