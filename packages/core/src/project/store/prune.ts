import { rmSync, statSync } from "node:fs";
import { join } from "node:path";
import type { Edit } from "../../model/edit.js";
import { AlmanacError } from "../../model/errors.js";
import { LIMITS } from "../../model/limits.js";
import type { Change } from "../../model/run.js";
import type { WorkTree } from "../../ports/repository.js";
import { ifPresent } from "../files/if-present.js";
import { loadEdits } from "./blobs.js";
import { damaged } from "./damage.js";
import { logPath } from "./log.js";
import { type RunRecord, readRecord, runDir, runIds, saveRecord } from "./records.js";

/** Drops old runs' logs and page contents. The records stay, and so does all of a proposal that waits. */
export function pruneRuns(tree: WorkTree): void {
  const oldest = Date.now() - LIMITS.keepDays * 24 * 3600 * 1000;
  const isOld = (path: string) =>
    (ifPresent(() => statSync(path).mtimeMs) ?? Number.POSITIVE_INFINITY) < oldest;
  for (const id of runIds(tree)) {
    if (!isOld(logPath(tree, id)) || !isOld(join(runDir(tree, id), "run.json"))) continue;
    try {
      const record = readRecord(tree, id);
      if (!record || ["proposed", "running"].includes(record.run.status)) continue;
      saveRecord(tree, { ...record, pruned: true });
      for (const path of [join(runDir(tree, id), "blobs"), logPath(tree, id)])
        rmSync(path, { recursive: true, force: true });
    } catch (error) {
      // A record that cannot be read is left whole; `runs` reports it.
      if (!(error instanceof AlmanacError)) throw error;
    }
  }
}

/** What a run landed, or else what it would land. */
export function editsOf(tree: WorkTree, { run, draft, landed, pruned }: RunRecord): Edit[] {
  if (pruned) {
    throw new AlmanacError(
      "run-pruned",
      `the pages of run ${run.id} were dropped after ${LIMITS.keepDays} days`,
      {
        hint: "If they were committed, Git has them.",
      },
    );
  }
  const hasLanded = run.status === "done" || run.status === "undone";
  const stored = (hasLanded ? landed : draft) ?? [];
  const wayOut = hasLanded
    ? "Nothing was changed. Take the run back by hand: Git has its pages as they were when last committed."
    : `Nothing was changed. Drop the run with \`codealmanac runs discard ${run.id}\`, and repeat it.`;
  if (stored.length === 0 && run.changes.length > 0 && !(hasLanded && landed))
    throw damaged(`the record of run ${run.id} has lost its list of pages`, wayOut);
  const edits = loadEdits(runDir(tree, run.id), stored, wayOut);
  if (hasLostSide(edits, run.changes))
    throw damaged(`the record of run ${run.id} contradicts itself about its pages`, wayOut);
  return edits;
}

/**
 * An edit that has lost one of its sides would delete its page. The two lists may differ in other ways, since a run
 * that was finished after a crash lists the changes of its draft.
 */
function hasLostSide(edits: Edit[], changes: Change[]): boolean {
  const kinds = new Map(changes.map(({ path, kind }) => [path, kind]));
  return edits.some(({ path, before, after }) => {
    const kind = kinds.get(path);
    return kind !== undefined && ((!before && kind !== "added") || (!after && kind !== "deleted"));
  });
}
