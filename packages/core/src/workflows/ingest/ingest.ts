import { AlmanacError } from "../../model/errors.js";
import type { Run } from "../../model/run.js";
import { DEFAULT_TOKENS, roomForSources } from "../../pipeline/batch-size.js";
import type { Stdin } from "../../pipeline/inputs/text.js";
import { runWorkflow } from "../../pipeline/pipeline.js";
import { sayHowToResume } from "../../pipeline/resume-hint.js";
import type { RunOptions } from "../../pipeline/run-options.js";
import type { BuiltInSession, BuiltInTask, WorkflowContext } from "../../pipeline/workflow.js";
import { HarnessKind } from "../../ports/harness.js";
import type { Ports } from "../../ports/ports.js";
import { tokensOfPortions, whole } from "./batches.js";
import { resumeIngest } from "./checkpoint.js";
import { ingestPrompt } from "./prompt.js";
import { batchSize, readInBatches } from "./read-batches.js";

export interface RunIngestRequest extends RunOptions {
  /** Files, folders and globs, from `cwd`, and addresses such as `git:diff`. `-` stands for `stdin`. */
  inputs: string[];
  stdin?: Stdin;
  /** Ingest a source although the wiki has it as it is. */
  force?: boolean;
  /** The most tokens to give the agent in one call. A larger input is read in batches. The default is 100,000. */
  batchTokens?: number;
  /** Told how many calls an input that is read in batches will take, before the first of them. */
  onBatches?: (series: { calls: number; tokens: number }) => void;
}

const HOW_TO_RESUME = "The finished batches are saved: run the same `codealmanac ingest` again to resume.";

export async function ingest(ports: Ports, request: RunIngestRequest): Promise<Run> {
  const { inputs } = request;
  if (inputs.length === 0) {
    throw new AlmanacError("usage", "there is nothing to ingest", {
      hint: "Name files or folders in `inputs`.",
    });
  }
  return runWorkflow(
    ports,
    { name: "ingest", prepare: (context) => prepare(ports, context, request) },
    request,
  );
}

async function prepare(
  ports: Ports,
  { readInputs }: WorkflowContext,
  { inputs, stdin, force, batchTokens = DEFAULT_TOKENS, onBatches }: RunIngestRequest,
): Promise<BuiltInTask> {
  const usualRoom = roomForSources(batchTokens);
  const { sources, warnings } = await readInputs(inputs, stdin);
  return {
    inputs,
    sources,
    warnings,
    sourceMemory: force ? "resend-known" : "skip-known",
    sourcesPerCall: true,
    async conduct(session) {
      // This harness is no model, and must see all sources at once to keep the links between them.
      if (session.harnessName === HarnessKind.VERBATIM) return readAtOnce(session);
      const size = batchSize(session.briefing, batchTokens, usualRoom);
      const named = new Set([...sources, ...session.sources].map(({ origin }) => origin.id));
      const resumed = await resumeIngest(ports.repository, session, named);
      if (!resumed && tokensOfPortions(session.sources.map(whole)) <= size.room) return readAtOnce(session);
      return readInBatches(ports, session, size, { resumed, onBatches }).catch(sayHowToResume(HOW_TO_RESUME));
    },
  };
}

async function readAtOnce({ sources, relatedPages, askAbout }: BuiltInSession): Promise<void> {
  const nearest = await relatedPages(sources.map(({ text }) => text));
  await askAbout(sources, (briefing) => ingestPrompt(briefing, nearest));
}
