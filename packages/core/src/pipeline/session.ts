import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join, posix } from "node:path";
import { isForeign } from "@codealmanac/wiki-format/links";
import * as z from "zod";
import { correctionsIn } from "../check/corrections.js";
import { styleOf } from "../check/folder-style.js";
import { ungrounded } from "../check/ungrounded-names.js";
import type { Edit } from "../model/edit.js";
import { AlmanacError } from "../model/errors.js";
import { wasRefused } from "../model/outcome.js";
import { sameBytes } from "../project/files/disk.js";
import { readTarget } from "../project/files/target.js";
import { isWikiContent, readWikiFiles } from "../project/files/wiki-files.js";
import { positionText, seenEdit } from "../project/seen-files.js";
import { lastCheckpoint } from "../project/store/resume.js";
import { ask } from "./ask.js";
import { type RunInCopy, recordDraft } from "./attempt.js";
import { describeIssues } from "./harness/contract.js";
import { type RunPlan, stopIfCancelled } from "./preflight.js";
import { writingPrompt } from "./prompts/common.js";
import type { Recorder } from "./recorder.js";
import { redactDetails, secretsError } from "./redaction.js";
import { nearestPages, topicsInUse } from "./related-pages.js";
import { summaryOf } from "./replies.js";
import { createTurns } from "./turns.js";
import type { Briefing, BuiltInSession, WorkflowSession } from "./workflow.js";
import { type Workspace, withSources } from "./workspace.js";

/** Lets the workflow do its work in the copy, and gives back what that changed. */
export async function draftPages(plan: RunPlan, workspace: Workspace, recorder: Recorder): Promise<Edit[]> {
  const { ports, project, task, workflow } = plan;
  const job = { plan, workspace, recorder };
  recorder.remember({ privatePaths: [workspace.copy.dir, ...workspace.sources.map(({ path }) => path)] });
  const briefing = await briefingOf(job);
  const turns = createTurns();
  let draft: Edit[] = [];
  const given = new Set(task.sources.map(({ text }) => text));
  const remembered = new Map(recorder.record.sources?.map((source) => [source.id, source]));
  const session: BuiltInSession = {
    briefing,
    signal: recorder.signal,
    baseline: new Map(workspace.baseline),
    wiki: () => readWikiFiles(workspace.root, project),
    writingPrompt: (...instructions) => writingPrompt(briefing, ...instructions),
    relatedPages: (texts) => nearestPages(ports, project, texts),
    ask: (prompt, options = {}) =>
      turns.take(async () => {
        const { warnings: _, ...answer } = await ask(job, prompt, options);
        draft = [...answer.edits];
        return answer;
      }),
    askAbout: (sources, promptOf, options = {}) =>
      turns.take(async () => {
        for (const { text } of sources) given.add(text);
        const { warnings, ...answer } = await withSources(workspace, sources, (own) => {
          const paths = [...recorder.record.privatePaths, ...own.sources.map(({ path }) => path)];
          recorder.remember({ privatePaths: [...new Set(paths)] });
          const prompt = promptOf({ ...briefing, sources: own.sources, revisions: own.revisions });
          return ask({ ...job, workspace: own }, prompt, options);
        });
        const isRefused = wasRefused({
          changes: newEdits(draft, answer.edits),
          warnings,
          details: recorder.run.details,
        });
        draft = [...answer.edits];
        return { ...answer, isRefused };
      }),
    write: (files) =>
      turns.take(async () => {
        draft = await writeInCopy(job, files);
      }),
    saveCheckpoint: (given) =>
      turns.take(async () => {
        const { notes = null } = await redactDetails(plan.guard, { notes: given });
        recorder.remember({ checkpoint: { notes, edits: recorder.record.draft } });
        recorder.save();
      }),
    lastCheckpoint: () => lastCheckpoint(project, workflow.name),
    say: recorder.say,
    warn: recorder.warn,
    harnessName: plan.harness.name,
    sources: task.sources,
    redact: plan.guard.redact,
    rememberOnly: (versions) =>
      recorder.remember({
        sources: versions.map((version) => ({ ...remembered.get(version.id), ...version })),
      }),
    showReplies: (replies) => recorder.setSummary(summaryOf(replies)),
  };
  await turns
    .during(async () => task.conduct?.(session))
    .catch((error: unknown) => {
      // A workflow that honours `signal` throws an abort error of its own, which is no failure.
      if (!(error instanceof AlmanacError)) stopIfCancelled(recorder.signal);
      throw error;
    });
  stopIfCancelled(recorder.signal);

  const texts = [...given, ...(task.corrections ?? []), plan.options.guidance ?? ""];
  recorder.warn(...(await ungrounded(ports.repository, project, draft, texts)));
  return withClosingEdits(job, draft);
}

function newEdits(earlier: Edit[], edits: Edit[]): Edit[] {
  const known = new Map(earlier.map((edit) => [edit.path, edit]));
  return edits.filter(({ path, after }) => !known.has(path) || !sameBytes(known.get(path)?.after, after));
}

function withClosingEdits({ plan, workspace, recorder }: RunInCopy, draft: Edit[]): Edit[] {
  if (wasRefused(recorder.run)) return draft;
  const { project, task } = plan;
  const position = task.position?.(draft);
  if (position && isForeign(project)) recorder.remember({ position: positionText(position) });
  const closing = [
    ...(position && !isForeign(project) ? [seenEdit(project, position)] : []),
    ...(task.closingEdits?.(draft) ?? []),
  ];
  if (closing.length === 0) return draft;
  const edits = new Map([...workspace.scaffolding, ...draft, ...closing].map((edit) => [edit.path, edit]));
  recorder.keepDraft([...edits.values()]);
  return [...edits.values()];
}

async function briefingOf({ plan, workspace }: RunInCopy): Promise<Briefing> {
  const { ports, project, options, guard } = plan;
  const { sources, revisions, conventions, baseline } = workspace;
  const topics = await topicsInUse(ports, project);
  const guidance = options.guidance && (await guard.redact(options.guidance));
  return {
    project,
    sources,
    revisions,
    conventions,
    ...(isForeign(project) && { style: styleOf(project, baseline) }),
    topics,
    corrections: correctionsIn(project, baseline),
    guidance,
  };
}

/** Gives the whole draft, as it is with these files. */
async function writeInCopy(job: RunInCopy, files: Parameters<WorkflowSession["write"]>[0]): Promise<Edit[]> {
  stopIfCancelled(job.recorder.signal);
  requireFileList(files);
  for (const { path, after } of files) {
    requireWritable(job, path);
    const file = join(job.workspace.root, path);
    mkdirSync(dirname(file), { recursive: true });
    if (after === undefined) rmSync(file, { force: true });
    else writeFileSync(file, after);
  }
  const { edits, found } = await recordDraft(job);
  if (found.length > 0) throw secretsError(found);
  return edits;
}

// This is strict, since a file whose text came under another key than `after` would be deleted.
// It takes the other keys of an `Edit`, so that a checkpoint's edits can be written as they are.
const filesSchema = z.array(
  z.strictObject({
    path: z.string(),
    after: z.union([z.string(), z.instanceof(Buffer)], "expected a string or a Buffer").optional(),
    before: z.unknown().optional(),
    theirs: z.unknown().optional(),
  }),
);

function requireFileList(files: unknown): void {
  const { error } = filesSchema.safeParse(files);
  if (!error) return;
  const message = `the files to write are not valid, so nothing was applied (${describeIssues(error)})`;
  throw new AlmanacError("usage", message, {
    hint: "Pass a list of { path, after }, where `after` is the file's new text. Leave it out to delete the file.",
  });
}

function requireWritable({ plan: { project, workflow }, workspace }: RunInCopy, path: string): void {
  if (workflow.readOnly)
    throw new AlmanacError("usage", `${workflow.name} is read-only, so it cannot write ${path}`);
  if (!isWikiContent(project, path) || posix.normalize(path) !== path || path.includes("\\")) {
    throw new AlmanacError("usage", `${path} is no page of the wiki, so nothing was applied`, {
      hint: `A workflow writes Markdown below ${project.pagesDir}/${isForeign(project) ? "" : ", and topics.yaml"}. Paths start at the project root.`,
    });
  }
  if (readTarget(workspace.root, path) !== "blocked") return;
  throw new AlmanacError("cannot-edit", `${path} is a link, or lies below one, so nothing was applied`, {
    hint: "Make it an ordinary file.",
  });
}
