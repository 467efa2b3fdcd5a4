import { isPagePath } from "@codealmanac/wiki-format/links";
import { shortList } from "../../model/lists.js";
import type { WorkTree } from "../../ports/repository.js";
import { digest } from "../../project/files/disk.js";
import type { GitProject } from "../../project/git-project.js";
import { readBlob, storeEdits } from "../../project/store/blobs.js";
import { belongsTo, listRecords, type RunRecord, runDir } from "../../project/store/records.js";
import type { RunEditor } from "../../project/store/run-editor.js";
import { stillStands } from "../../project/store/standing-runs.js";
import type { PreparedTask } from "../workflow.js";
import { fileDigest, withLastingIds } from "./file-identity.js";
import type { Source } from "./source.js";

/** A larger source is still known again, but its old version is not kept for comparison. */
const KEPT_CHARACTERS = 500_000;

const textOf = (source: Source) => source.text.replaceAll("\r\n", "\n");

/** What a source is known again by. */
export const versionOf = (source: Source) => ({ id: source.origin.id, digest: digest(textOf(source)) });

const remembers = ({ sourceMemory = "none" }: PreparedTask) => sourceMemory !== "none";

/** Notes the task's sources in its run's record, so that a later run knows them again. */
export function rememberSources(tree: WorkTree, editor: RunEditor, task: PreparedTask): void {
  if (!remembers(task)) return;
  editor.remember({
    sources: task.sources.map((each) => ({ ...versionOf(each), file: fileDigest(each) })),
  });
  const kept = task.sources.filter(({ text }) => text.length <= KEPT_CHARACTERS);
  storeEdits(
    runDir(tree, editor.run.id),
    kept.map((each) => ({ path: each.label, after: Buffer.from(textOf(each)) })),
  );
}

/** Drops the sources that the wiki has, or is about to have, as they are, and marks the revised ones. */
export function withoutKnownSources(project: GitProject, workflow: string, task: PreparedTask): PreparedTask {
  if (!remembers(task)) return task;
  const warnings = [...task.warnings];
  const earlier = listRecords(project, (warning) => warnings.push(warning)).filter(
    ({ run }) => run.workflow === workflow,
  );
  const given = withLastingIds(
    task.sources,
    earlier.flatMap(({ sources = [] }) => sources),
  );
  const ids = new Set(given.map(({ origin }) => origin.id));
  const records = earlier.filter(({ sources }) => sources?.some(({ id }) => ids.has(id)));
  const waiting = records.filter(
    (record) => record.run.status === "proposed" && belongsTo(project.tree, record),
  );
  const landed = records.filter((record) => stillStands(project, record));
  const sources: Source[] = [];
  const skipped: string[] = [];
  for (const source of given) {
    const versionIn = (record?: RunRecord) =>
      record?.sources?.find(({ id }) => id === source.origin.id)?.digest;
    const now = digest(textOf(source));
    const last = landed.find(versionIn);
    const holder =
      waiting.find((record) => versionIn(record) === now) ?? (versionIn(last) === now ? last : undefined);
    if (holder && task.sourceMemory === "skip-known") {
      const { id, status } = holder.run;
      skipped.push(`${source.label} (${status === "done" ? "unchanged since" : "waiting in"} run ${id})`);
    } else if (last && versionIn(last) !== now) {
      const text = readBlob(runDir(project.tree, last.run.id), versionIn(last) ?? "")?.toString();
      sources.push({ ...source, revises: { text, pages: pagesOf(project, last) } });
    } else sources.push(source);
  }
  if (skipped.length === 0) return { ...task, sources, warnings };
  const lead = workflow === "ingest" ? "skipped, unless you add --force" : "skipped";
  warnings.push({ code: "source-skipped", message: `${lead}: ${shortList(skipped, 10)}` });
  return { ...task, sources, warnings, conduct: sources.length > 0 ? task.conduct : undefined };
}

const pagesOf = (project: GitProject, { run }: RunRecord) =>
  run.changes
    .filter(({ path, kind }) => kind !== "deleted" && isPagePath(project, path))
    .map(({ path }) => path);
