import { randomBytes } from "node:crypto";
import fs from "node:fs";
import { dirname, join } from "node:path";
import * as z from "zod";
import type { Edit } from "../model/edit.js";
import type { WorkTree } from "../ports/repository.js";
import { digest, sameBytes } from "../project/files/disk.js";
import { ifPresent } from "../project/files/if-present.js";
import { staysInside } from "../project/files/paths.js";
import { readTarget, removeEmptyFolders } from "../project/files/target.js";
import { journalDir } from "../project/state-folders.js";
import { loadEdits, storedEditsSchema } from "../project/store/blobs.js";
import { damaged } from "../project/store/damage.js";
import { storedFile } from "../project/store/stored-file.js";

// Several files cannot be replaced in one step, so a journal says which side each is on. New content is
// staged beside the wiki and renamed into place: that one atomic step both changes the file and, since
// the staged name is then gone, records that it was changed.

const journalSchema = z.object({
  /** The project root, from the top of the work tree. */
  project: z.string().refine(staysInside),
  wikiDir: z.string().refine(staysInside),
  edits: storedEditsSchema,
  /** What the run's record becomes once every edit is made. */
  outcome: z.object({ id: z.string(), status: z.enum(["done", "undone"]) }).optional(),
  /** The side that every file is on, or on its way to. */
  goal: z.enum(["before", "after"]),
  /** The files on their way, by position in `edits`. */
  moving: z
    .object({
      staging: z.string().refine(staysInside),
      files: z.array(z.object({ at: z.number(), removal: z.boolean() })),
    })
    .optional(),
});

export type Journal = z.output<typeof journalSchema>;
export type JournalSide = Journal["goal"];
/** One file's way from what it holds now to its goal. */
export type FileMove = Edit & { at: number };

const STAGING = ".codealmanac-applying-";
/** A journal that version 0.1.0 left has no checksum. */
const file = storedFile(1, journalSchema.extend({ checksum: z.string().optional() }));
/** Parsing puts the keys in one order, and drops those that are not the journal's own. */
const checksumOf = (journal: Journal) => digest(Buffer.from(JSON.stringify(journalSchema.parse(journal))));
const journalPath = (tree: WorkTree) => join(journalDir(tree), "journal.json");

const wayOut = (tree: WorkTree) =>
  "A change to the wiki was interrupted, and may be partly written. Look at it with `git status` and `git diff`, " +
  `and keep or restore each page. Then delete the folder ${journalDir(tree)} to go on.`;

/** An altered journal may still parse, and finishing an edit that has lost one of its sides would delete the page. */
export function readJournal(tree: WorkTree): Journal | undefined {
  const stored = file.read(journalPath(tree), wayOut(tree));
  if (!stored) return undefined;
  const { checksum, ...journal } = stored;
  if (checksum === undefined || checksum === checksumOf(journal)) return journal;
  throw damaged(`${journalPath(tree)} is damaged`, wayOut(tree));
}

export const journalEdits = (tree: WorkTree, { edits }: Journal) =>
  loadEdits(journalDir(tree), edits, wayOut(tree));
export const writeJournal = (tree: WorkTree, journal: Journal) =>
  file.write(journalPath(tree), { ...journal, checksum: checksumOf(journal) });
export const rootOf = (tree: WorkTree, journal: Journal) => join(tree.top, journal.project);
export const opposite = (side: JournalSide): JournalSide => (side === "after" ? "before" : "after");

type Moving = NonNullable<Journal["moving"]>;
const knownMoves = new WeakMap<Moving, Map<number, Moving["files"][number]>>();

/** Every file is looked up in turn, and searching the list for each would take quadratic time. */
function movesByPosition(moving: Moving) {
  const moves = knownMoves.get(moving) ?? new Map(moving.files.map((move) => [move.at, move]));
  knownMoves.set(moving, moves);
  return moves;
}

/** The side that the renames have left a file on, unless `git clean` has taken the evidence. */
function sideByRenames(tree: WorkTree, journal: Journal, at: number): JournalSide | undefined {
  const { moving, goal } = journal;
  const move = moving && movesByPosition(moving).get(at);
  if (!moving || !move) return goal;
  const staging = join(rootOf(tree, journal), journal.wikiDir, moving.staging);
  if (!fs.existsSync(staging)) return undefined;
  return fs.existsSync(join(staging, String(at))) === move.removal ? goal : opposite(goal);
}

function holds(tree: WorkTree, journal: Journal, edit: Edit, side: JournalSide): boolean {
  const now = readTarget(rootOf(tree, journal), edit.path);
  return now !== "blocked" && sameBytes(now, edit[side]);
}

/** A file of a half-made change was written, and the user has since put it back, as `git restore` does. */
export function wasPutBack(tree: WorkTree, journal: Journal, at: number, edit: Edit): boolean {
  const { moving, goal } = journal;
  if (!moving || sameBytes(edit.before, edit.after)) return false;
  return sideByRenames(tree, journal, at) === goal && holds(tree, journal, edit, opposite(goal));
}

export function sideOf(tree: WorkTree, journal: Journal, at: number, edit: Edit): JournalSide {
  const { goal } = journal;
  if (wasPutBack(tree, journal, at, edit)) return opposite(goal);
  return sideByRenames(tree, journal, at) ?? (holds(tree, journal, edit, goal) ? goal : opposite(goal));
}

/** Makes the moves. All that needs space on the disk comes before the first file changes. */
export function moveTo(tree: WorkTree, journal: Journal, goal: JournalSide, moves: FileMove[]): void {
  const root = rootOf(tree, journal);
  const name = STAGING + randomBytes(4).toString("hex");
  const staging = join(root, journal.wikiDir, name);
  fs.mkdirSync(staging, { recursive: true });
  fs.writeFileSync(join(staging, ".gitignore"), "*\n");
  for (const { at, path, before, after } of moves) {
    if (!after) continue;
    fs.mkdirSync(dirname(join(root, path)), { recursive: true });
    fs.writeFileSync(join(staging, String(at)), after, { flush: true });
    if (before) fs.chmodSync(join(staging, String(at)), fs.statSync(join(root, path)).mode);
  }
  const files = moves.map(({ at, after }) => ({ at, removal: !after }));
  writeJournal(tree, { ...journal, goal, moving: { staging: name, files } });
  for (const { at, path, before, after } of moves) {
    const now = readTarget(root, path);
    if (now === "blocked" || !sameBytes(now, before))
      throw new Error(`${path} changed as it was being written`);
    if (after) fs.renameSync(join(staging, String(at)), join(root, path));
    else fs.renameSync(join(root, path), join(staging, String(at)));
  }
  writeJournal(tree, { ...journal, goal, moving: undefined });
}

/** Removes every trace. The journal goes after the rest, so that this too can be interrupted. */
export function closeJournal(tree: WorkTree, journal: Journal | undefined): void {
  if (journal) {
    const root = rootOf(tree, journal);
    const wiki = join(root, journal.wikiDir);
    for (const name of ifPresent(() => fs.readdirSync(wiki)) ?? []) {
      if (name.startsWith(STAGING)) fs.rmSync(join(wiki, name), { recursive: true, force: true });
    }
    for (const { path } of journal.edits) if (!readTarget(root, path)) removeEmptyFolders(root, path);
    fs.rmSync(journalPath(tree));
  }
  fs.rmSync(journalDir(tree), { recursive: true, force: true });
}
