import { statSync } from "node:fs";
import { AlmanacError } from "../../model/errors.js";
import type { WorkTree } from "../../ports/repository.js";
import { ifPresent } from "../files/if-present.js";
import { type GitProject, toTreePath } from "../git-project.js";
import { logPath } from "./log.js";
import { belongsTo, isInView, type RunRecord, readRecord, runDir, runIds, surveyRecords } from "./records.js";

/** The run whose id starts with `id`, or else this work tree's latest. With `busy`, the latest that had work. */
export function findRecord(project: GitProject, id?: string, { busy = false } = {}): RunRecord {
  if (id === undefined) return latestRecord(project, busy);
  const matches = runIds(project.tree)
    .filter((each) => id !== "" && each.startsWith(id.toLowerCase()))
    .flatMap((each) => readRecord(project.tree, each) ?? [])
    .filter((record) => record.project === toTreePath(project, ".") || record.run.wikiDir !== undefined);
  const [only] = matches;
  if (only && matches.length === 1) return only;
  throw notFound(only ? `"${id}" is the start of ${matches.length} runs' ids` : `there is no run "${id}"`);
}

/** A run whose record cannot be read may be the latest, and the one before it must not be taken in its place. */
function latestRecord(project: GitProject, busy: boolean): RunRecord {
  const { tree } = project;
  const { records, unusable } = surveyRecords(project);
  const latest = records.find(
    (record) => isInView(project, record) && belongsTo(tree, record) && !(busy && record.idle),
  );
  const later = unusable.find(({ id }) => !latest || startedBy(tree, id) >= Date.parse(latest.run.startedAt));
  if (later) {
    const { code, message, hint } = later.error;
    throw new AlmanacError(code, `${message}, and it may be the latest run's record, so nothing was done`, {
      hint: `${hint} To reach another run, give its id.`,
      cause: later.error,
    });
  }
  if (latest) return latest;
  throw notFound("this work tree has no runs yet");
}

/** A time at which the run had started, told without its record: when its folder or its log last changed. */
function startedBy(tree: WorkTree, id: string): number {
  const changed = (path: string) => ifPresent(() => statSync(path).mtimeMs) ?? Number.POSITIVE_INFINITY;
  return Math.min(changed(runDir(tree, id)), changed(logPath(tree, id)));
}

const notFound = (message: string) =>
  new AlmanacError("run-not-found", message, { hint: "List the runs with: codealmanac runs" });
