import { startAt } from "../../features/unseen/lineage.js";
import { AlmanacError } from "../../model/errors.js";
import type { Run } from "../../model/run.js";
import { roomForSources } from "../../pipeline/batch-size.js";
import { runWorkflow } from "../../pipeline/pipeline.js";
import { sayHowToResume } from "../../pipeline/resume-hint.js";
import type { RunOptions } from "../../pipeline/run-options.js";
import type { BuiltInTask, WorkflowContext, WorkflowSession } from "../../pipeline/workflow.js";
import type { Ports } from "../../ports/ports.js";
import type { GitProject } from "../../project/git-project.js";
import { type PositionPart, readSeenFiles } from "../../project/seen-files.js";
import { retire } from "../../project/store/resume.js";
import { type BuildProgress, forgetEarlier, resume } from "./checkpoint.js";
import { historyFor } from "./own-commits.js";
import { unknownCommits } from "./rules.js";
import { missing, planPages, writeBatches } from "./steps.js";
import { historyWarnings, surveyProject, surveySources } from "./survey.js";

export interface RunBuildRequest extends RunOptions {
  /** The most pages to add. */
  maxPages?: number;
  /** Drop an interrupted build, and plan again. */
  restart?: boolean;
  /** The most tokens of commits and instructions to give a writer. The default is 100,000. */
  batchTokens?: number;
}

const DEFAULT_MAX_PAGES = 15;
const HOW_TO_RESUME =
  "The plan and the finished batches are saved: run `codealmanac build` again to resume, or add --restart to drop them.";
const NO_FILES = { code: "nothing-to-build", message: "the project has no files to write a wiki about" };

export async function build(ports: Ports, request: RunBuildRequest): Promise<Run> {
  const { maxPages = DEFAULT_MAX_PAGES } = request;
  if (!Number.isInteger(maxPages) || maxPages < 1) {
    throw new AlmanacError("usage", "the most pages must be a whole number from 1 up", {
      hint: `Leave out --max-pages for ${DEFAULT_MAX_PAGES}.`,
    });
  }
  const room = roomForSources(request.batchTokens);
  async function prepare({ project }: WorkflowContext): Promise<BuiltInTask> {
    const survey = await surveyProject(ports.repository, project, request.signal);
    if (survey.files.length === 0) return { warnings: [NO_FILES] };
    const position = await firstPosition(ports, project);
    let earlier: string[] = [];
    return {
      sources: surveySources(project.root, survey),
      sourcesPerCall: true,
      warnings: historyWarnings(survey),
      async conduct(session) {
        const progress = (await carryOn(session, request)) ?? (await planPages(session, maxPages));
        await session.saveCheckpoint(progress);
        earlier = progress.earlier;
        await writeBatches(session, progress, (pages) =>
          historyFor(ports.repository, session, { pages, survey, room }),
        ).catch(sayHowToResume(HOW_TO_RESUME));
        const unwritten = missing(session, progress.plan).map(({ id }) => id);
        if (unwritten.length > 0)
          session.warn({ code: "not-written", message: `planned, but not written: ${unwritten.join(", ")}` });
        for (const warning of unknownCommits(session, survey.commits)) session.warn(warning);
      },
      position: (draft) => (draft.length > 0 ? position : undefined),
      async afterwards() {
        retire(project, earlier);
        return { resumed: earlier };
      },
    };
  }
  return runWorkflow(ports, { name: "build", prepare }, request);
}

/** A position that is there already stays, since a build does not fold commits into the pages that exist. */
async function firstPosition({ repository }: Ports, project: GitProject): Promise<PositionPart | undefined> {
  const { log } = repository;
  const head = await log?.resolve(project.tree, "HEAD");
  if (!log || !head || readSeenFiles(project).some((file) => file.start)) return undefined;
  return { ...(await startAt({ repository, log, project }, head)), commits: [] };
}

/** A resumed build keeps its guidance and its limit, unless they are given anew. */
async function carryOn(
  session: WorkflowSession,
  request: RunBuildRequest,
): Promise<BuildProgress | undefined> {
  if (request.restart) {
    await forgetEarlier(session);
    return undefined;
  }
  const saved = await resume(session);
  return (
    saved && {
      ...saved,
      maxPages: request.maxPages ?? saved.maxPages,
      guidance: session.briefing.guidance ?? saved.guidance,
    }
  );
}
