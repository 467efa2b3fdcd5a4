import type { Repository, WorkTree } from "../ports/repository.js";
import { sameBytes } from "../project/files/disk.js";
import { readRecord } from "../project/store/records.js";
import { editRun } from "../project/store/run-editor.js";
import { noteOurs } from "../project/store/written-files.js";
import {
  closeJournal,
  type FileMove,
  type Journal,
  type JournalSide,
  journalEdits,
  moveTo,
  opposite,
  readJournal,
  rootOf,
  sideOf,
  wasPutBack,
} from "./journal.js";
import { mergeEdit } from "./merge.js";

interface Settled {
  journal: Journal;
  /** Files whose edits by the user stood in the way of the preferred side. */
  conflicts: string[];
  /** What else stood in its way. */
  failure?: unknown;
}

/**
 * Brings every file of the journal to one side: `preferred` if it can, otherwise the other. Edits that the
 * user made meanwhile are merged in. If those conflict with both sides, their text stays.
 */
export async function settle(
  repository: Repository,
  tree: WorkTree,
  start: Journal,
  preferred: JournalSide,
): Promise<Settled> {
  const state: Settled = { journal: start, conflicts: [] };
  async function reach(goal: JournalSide, despiteConflicts: boolean): Promise<boolean> {
    const { moves, conflicts } = await planMoves(repository, tree, state.journal, goal);
    if (goal === preferred) state.conflicts = conflicts;
    if (conflicts.length > 0 && !despiteConflicts) return false;
    try {
      if (state.journal.goal !== goal || state.journal.moving) moveTo(tree, state.journal, goal, moves);
      return true;
    } catch (error) {
      state.failure ??= error;
      return false;
    } finally {
      state.journal = readJournal(tree) ?? state.journal;
    }
  }
  if ((await reach(preferred, false)) || (await reach(opposite(preferred), false))) return state;
  if (state.failure === undefined && (await reach(preferred, true))) return state;
  throw state.failure;
}

/** The side to bring an interrupted change to. Whoever has put a page back does not want it written again. */
export function wantedSide(tree: WorkTree, journal: Journal): JournalSide {
  const edits = journalEdits(tree, journal);
  return edits.some((edit, at) => wasPutBack(tree, journal, at, edit)) ? "before" : journal.goal;
}

async function planMoves(repository: Repository, tree: WorkTree, journal: Journal, goal: JournalSide) {
  const moves: FileMove[] = [];
  const conflicts: string[] = [];
  for (const [at, edit] of journalEdits(tree, journal).entries()) {
    if (sideOf(tree, journal, at, edit) === goal) continue;
    const step = { path: edit.path, before: edit[opposite(goal)], after: edit[goal] };
    const merged = await mergeEdit(repository, rootOf(tree, journal), step);
    if (merged.conflict) conflicts.push(edit.path);
    else if (!sameBytes(merged.before, merged.after)) moves.push({ ...merged, at });
  }
  return { moves, conflicts };
}

/** Brings our own records level with a settled journal, and closes it. Safe to repeat. */
export function conclude(tree: WorkTree, journal: Journal): void {
  const { goal, outcome } = journal;
  if (goal === "after") {
    const ours = journalEdits(tree, journal).filter(({ theirs }) => !theirs);
    noteOurs({ tree, root: rootOf(tree, journal) }, ours);
    const record = outcome && readRecord(tree, outcome.id);
    if (record && record.run.status !== outcome.status) {
      const editor = editRun(tree, record);
      editor.setStatus(outcome.status);
      editor.save();
    }
  }
  closeJournal(tree, journal);
}
