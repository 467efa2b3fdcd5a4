// Works out which turns were taken back. A turn is a message to the agent with all that came of it. Claude Code's
// lines form a tree, which also branches at parallel tool calls, so only a branch between whole turns counts:
//
//   "Use Redis" ── "Add a cache"     taken back, at the line below
//               └─ "Use Postgres"
//
// Codex says in a line of its own how many turns to drop.
import type { TranscriptEntry } from "./record.js";

const RECENT_IDS = 500;

export interface Turn<Line> {
  parent?: Turn<Line>;
  /** The latest turn to follow it. */
  next?: Turn<Line>;
  /** A digest of the messages that led here, and of this one. */
  history: string;
  ordinal?: number;
  /** The line that took it back. */
  takenBackAt?: Line;
}

/** Makes a function that is given the lines in order, and says which turn each belongs to. */
export function createTurnTracker<Line>(
  id: string,
  extend: (history: string, entry: TranscriptEntry) => string,
) {
  const root: Turn<Line> = { history: id };
  const turnOfId = createIdTable<Turn<Line>>();
  let last = root;
  let isTree = false;

  /** A line whose parent is missing, as after a damaged line, must take nothing back. */
  function parentOf({ parent, startsTurn, isResult }: TranscriptEntry): Turn<Line> {
    if (parent === null && isTree && startsTurn) return root;
    const known = parent ? turnOfId.get(parent) : undefined;
    isTree ||= known !== undefined;
    // A tool's result hangs from its call, even if the user has said something in between.
    const isLate = isResult && known?.next && !known.next.takenBackAt;
    return known && !isLate ? known : last;
  }

  function rollBack(what: NonNullable<TranscriptEntry["takesBack"]>, line: Line): void {
    for (let count = 0; last.parent; count++) {
      if ("turns" in what ? count >= what.turns : (last.ordinal ?? -1) < what.fromOrdinal) return;
      last.takenBackAt = line;
      last = last.parent;
    }
  }

  function startTurn(parent: Turn<Line>, entry: TranscriptEntry, line: Line): Turn<Line> {
    // Two terminals on one conversation also branch it. A branch that goes on was therefore not taken back.
    for (let turn: Turn<Line> | undefined = parent; turn?.takenBackAt; turn = turn.parent)
      turn.takenBackAt = undefined;
    for (let turn = parent.next; turn && !turn.takenBackAt; turn = turn.next) turn.takenBackAt = line;
    last = { parent, history: extend(parent.history, entry), ordinal: entry.ordinal };
    parent.next = last;
    return last;
  }

  return (entry: TranscriptEntry, line: Line): Turn<Line> => {
    if (entry.firstSaidIn && !root.next) root.history = entry.firstSaidIn;
    if (entry.takesBack) rollBack(entry.takesBack, line);
    // Claude Code may write a line a second time, which is no new branch.
    const repeated = entry.lastingId && turnOfId.get(entry.ids?.[0] ?? "");
    if (repeated) return repeated;
    const turn = entry.startsTurn ? startTurn(parentOf(entry), entry, line) : parentOf(entry);
    // Most lines are tool calls and results that tell nothing. A rewind comes back to one only if another kind followed it.
    const keep = entry.passages?.length !== 0;
    for (const each of entry.ids ?? []) turnOfId.set(each, turn, { keep });
    if (keep && entry.parent) turnOfId.keep(entry.parent);
    return turn;
  };
}

/** A map that forgets all but the latest ids, unless it is told to keep them. */
function createIdTable<Value>() {
  const kept = new Map<string, Value>();
  let [recent, earlier] = [new Map<string, Value>(), new Map<string, Value>()];
  const get = (id: string) => kept.get(id) ?? recent.get(id) ?? earlier.get(id);
  return {
    get,
    set(id: string, value: Value, { keep }: { keep: boolean }): void {
      if (recent.size === RECENT_IDS) [recent, earlier] = [new Map(), recent];
      (keep ? kept : recent).set(id, value);
    },
    keep(id: string): void {
      const value = get(id);
      if (value) kept.set(id, value);
    },
  };
}
