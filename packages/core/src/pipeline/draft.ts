import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { correctionsIn } from "../check/corrections.js";
import { ungrounded } from "../check/ungrounded-names.js";
import type { Edit } from "../model/edit.js";
import { AlmanacError } from "../model/errors.js";
import { readTarget } from "../project/files/target.js";
import { readWikiFiles } from "../project/files/wiki-files.js";
import { saveRecord } from "../project/store/records.js";
import { ask } from "./ask.js";
import { takeStock } from "./attempt.js";
import type { RunPlan } from "./preflight.js";
import type { Recorder } from "./recorder.js";
import { topicsInUse } from "./related-pages.js";
import type { Briefing } from "./task.js";
import type { Workspace } from "./workspace.js";

/** Lets the workflow do its work in the copy, and gives back what that changed. */
export async function draftPages(plan: RunPlan, workspace: Workspace, recorder: Recorder): Promise<Edit[]> {
  const { project, task } = plan;
  const { record } = recorder;
  const { root, baseline } = workspace;
  const desk = { plan, workspace, recorder, reasons: new Set<string>() };
  record.privatePaths = [workspace.copy.dir, ...workspace.sources.map(({ path }) => path)];
  let draft: Edit[] = [];
  await task.conduct?.({
    briefing: await brief(plan, workspace),
    baseline,
    wiki: () => readWikiFiles(root, project),
    async ask(prompt, question = {}) {
      const answer = await ask(desk, prompt, question);
      draft = answer.edits;
      return answer;
    },
    async write(edits) {
      for (const edit of edits) writeInCopy(root, edit);
      draft = (await takeStock(plan, workspace, recorder)).edits;
    },
    note(notes) {
      record.checkpoint = { notes, edits: record.draft };
      saveRecord(project.tree, record);
    },
    say: recorder.say,
    warn: (warning) => record.run.warnings.push(warning),
  });
  const given = [
    ...task.sources.map(({ text }) => text),
    ...(task.corrections ?? []),
    plan.options.guidance ?? "",
  ];
  record.run.warnings.push(...(await ungrounded(plan.ports.repository, project, draft, given)));
  return draft;
}

async function brief({ ports, project, options, guard }: RunPlan, workspace: Workspace): Promise<Briefing> {
  const { sources, revisions, conventions, baseline } = workspace;
  const topics = await topicsInUse(ports, project);
  const guidance = options.guidance && (await guard.redact(options.guidance));
  return {
    project,
    sources,
    revisions,
    conventions,
    topics,
    corrections: correctionsIn(project, baseline),
    guidance,
  };
}

function writeInCopy(root: string, { path, after }: Pick<Edit, "path" | "after">): void {
  if (readTarget(root, path) === "blocked") {
    throw new AlmanacError("cannot-edit", `${path} is a link, or lies below one, so nothing was applied`, {
      hint: "Make it an ordinary file.",
    });
  }
  mkdirSync(dirname(join(root, path)), { recursive: true });
  if (after) writeFileSync(join(root, path), after);
  else rmSync(join(root, path), { force: true });
}
