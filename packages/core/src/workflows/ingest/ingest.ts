import { AlmanacError } from "../../model/errors.js";
import type { Run } from "../../model/run.js";
import type { Stdin } from "../../pipeline/inputs/text.js";
import { runWorkflow } from "../../pipeline/pipeline.js";
import type { RunOptions } from "../../pipeline/run-options.js";
import type { Task, WorkflowContext } from "../../pipeline/workflow.js";
import type { Ports } from "../../ports/ports.js";
import { ingestPrompt } from "./prompt.js";

export interface RunIngestRequest extends RunOptions {
  /** Files, folders and globs, from `cwd`, and addresses such as `git:diff`. `-` stands for `stdin`. */
  inputs: string[];
  stdin?: Stdin;
  /** Ingest a source although the wiki has it as it is. */
  force?: boolean;
}

export async function ingest(ports: Ports, request: RunIngestRequest): Promise<Run> {
  const { inputs } = request;
  if (inputs.length === 0) {
    throw new AlmanacError("usage", "there is nothing to ingest", {
      hint: "Name files or folders in `inputs`.",
    });
  }
  return runWorkflow(ports, { name: "ingest", prepare: (context) => prepare(context, request) }, request);
}

async function prepare(
  { readInputs }: WorkflowContext,
  { inputs, stdin, force }: RunIngestRequest,
): Promise<Task> {
  const { sources, warnings } = await readInputs(inputs, stdin);
  return {
    inputs,
    sources,
    warnings,
    sourceMemory: force ? "resend-known" : "skip-known",
    async conduct({ briefing, ask, relatedPages }) {
      const sent = sources.filter(({ label }) => briefing.sources.some((each) => each.label === label));
      await ask(ingestPrompt(briefing, await relatedPages(sent.map(({ text }) => text))));
    },
  };
}
