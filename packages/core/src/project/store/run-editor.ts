import type { ErrorData, Problem, Warning } from "../../model/diagnostic.js";
import { changeOf, type Edit } from "../../model/edit.js";
import { messageOf } from "../../model/errors.js";
import { describeProblem, reviewWarnings } from "../../model/problems.js";
import type { Run, RunStatus } from "../../model/run.js";
import type { WorkTree } from "../../ports/repository.js";
import { isSeenPath } from "../seen-files.js";
import { storeEdits } from "./blobs.js";
import { type RunRecord, runDir, saveRecord, treeKey } from "./records.js";

/** The one way to change a run. Everything else reads `run` and `record`, and calls these. */
export interface RunEditor {
  readonly run: Readonly<Run>;
  readonly record: Readonly<RunRecord>;
  warn(...warnings: Warning[]): void;
  /** Drops the warnings so far, which an undo makes untrue. */
  clearWarnings(): void;
  /** Shows the user these reasons for a review, in place of those that this editor showed before. */
  showReasons(reasons: Problem[]): void;
  /** Whether the user has been shown this reason. */
  hasShown(reason: Problem): boolean;
  addDetails(details: Record<string, unknown>): void;
  /** Adds up what the calls of the harness cost. The first summary stays. */
  addReply(reply: Pick<Run, "costUsd" | "summary" | "reason">): void;
  setSummary(summary: string): void;
  /** Notes what later runs and `runs apply` need to know of this one. */
  remember(facts: Pick<Partial<RunRecord>, "privatePaths" | "sources" | "checkpoint" | "position">): void;
  /** Stores what the agent has written so far, and saves. */
  keepDraft(edits: Edit[]): void;
  /** Stores what is about to reach the user's tree, which an undo will need, and saves. */
  beginLanding(edits: Edit[]): void;
  finishLanding(edits: Edit[]): void;
  setCommit(commit: string): void;
  /** Ends the run, or changes how it ended. An earlier error goes. */
  setStatus(status: RunStatus, error?: ErrorData): void;
  /** Warnings and errors quote agents, programs and pages, and any of those may repeat a secret. */
  redact(redactText: (text: string) => Promise<string>): Promise<void>;
  save(): void;
  /** Saves, or else warns: for when pages have changed already, so that the command has not failed. */
  saveOrWarn(): void;
}

/** The position is our own bookkeeping, so a run that only moves it has changed nothing. */
const changesOf = (edits: Edit[]) => edits.filter(({ path }) => !isSeenPath(path)).map(changeOf);

const keyOf = ({ code, path }: Problem) => `${code} ${path}`;

export function editRun(tree: WorkTree, record: RunRecord): RunEditor {
  const { run } = record;
  const shownEarlier = record.shownReasons ?? [];
  let reasonWarnings: Warning[] = [];
  const save = () => saveRecord(tree, record);
  // Copies, since `redact` changes them.
  const warn = (...warnings: Warning[]) =>
    void run.warnings.push(...warnings.map(({ code, message }) => ({ code, message })));

  return {
    run,
    record,
    warn,
    save,
    clearWarnings() {
      run.warnings = [];
      record.shownReasons = undefined;
    },
    showReasons(reasons) {
      run.warnings = run.warnings.filter((warning) => !reasonWarnings.includes(warning));
      reasonWarnings = reviewWarnings(reasons);
      run.warnings.push(...reasonWarnings);
      record.shownReasons = [...shownEarlier, ...reasons.map(keyOf)];
    },
    hasShown: (reason) =>
      record.shownReasons?.includes(keyOf(reason)) ??
      // Format 1 began without `shownReasons`. Should the wording have changed since, the user is only asked again.
      run.warnings.some(({ message }) => message === describeProblem(reason)),
    addDetails(details) {
      run.details = { ...run.details, ...details };
    },
    addReply({ costUsd, summary, reason }) {
      if (costUsd !== undefined) run.costUsd = (run.costUsd ?? 0) + costUsd;
      if (summary) run.summary ??= summary;
      if (reason) run.reason = reason;
    },
    setSummary(summary) {
      run.summary = summary || undefined;
    },
    remember: (facts) => void Object.assign(record, facts),
    keepDraft(edits) {
      record.draft = storeEdits(runDir(tree, run.id), edits);
      run.changes = changesOf(edits);
      save();
    },
    beginLanding(edits) {
      record.tree = treeKey(tree);
      record.landed = storeEdits(runDir(tree, run.id), edits);
      save();
    },
    finishLanding(edits) {
      run.changes = changesOf(edits);
    },
    setCommit(commit) {
      run.commit = commit;
    },
    setStatus(status, error) {
      run.status = status;
      run.finishedAt ??= new Date().toISOString();
      if (error) run.error = error;
      else delete run.error;
    },
    async redact(redactText) {
      run.warnings = [...new Map(run.warnings.map((warning) => [warning.message, warning])).values()];
      for (const warning of run.warnings) warning.message = await redactText(warning.message);
      if (run.error) run.error = await redactFailure(run.error, redactText);
    },
    saveOrWarn() {
      try {
        save();
      } catch (error) {
        warn({ code: "record-not-saved", message: `the run's record is incomplete: ${messageOf(error)}` });
      }
    },
  };
}

export async function redactFailure(
  { code, message, hint, paths }: ErrorData,
  redactText: (text: string) => Promise<string>,
): Promise<ErrorData> {
  return {
    code,
    message: await redactText(message),
    ...(hint && { hint: await redactText(hint) }),
    ...(paths && { paths: await Promise.all(paths.map(redactText)) }),
  };
}
