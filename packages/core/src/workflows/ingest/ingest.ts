import { AlmanacError } from "../../model/errors.js";
import type { Run } from "../../model/run.js";
import { readInputs } from "../../pipeline/inputs/inputs.js";
import type { Stdin } from "../../pipeline/inputs/text.js";
import { executeRun } from "../../pipeline/pipeline.js";
import { nearestPages } from "../../pipeline/related-pages.js";
import type { RunOptions } from "../../pipeline/task.js";
import type { Ports } from "../../ports/ports.js";
import { ingestPrompt } from "./prompt.js";

export interface RunIngestRequest extends RunOptions {
  /** Files and folders, from `cwd`. `-` stands for `stdin`. */
  inputs: string[];
  stdin?: Stdin;
  /** Ingest a source although the wiki has it as it is. */
  force?: boolean;
}

export async function ingest(ports: Ports, request: RunIngestRequest): Promise<Run> {
  const { inputs } = request;
  if (!Array.isArray(inputs) || inputs.length === 0) {
    throw new AlmanacError("usage", "there is nothing to ingest", {
      hint: "Name files or folders in `inputs`.",
    });
  }
  return executeRun(ports, request, async (project) => {
    const { sources, warnings } = await readInputs(ports, project, request);
    return {
      workflow: "ingest",
      inputs,
      sources,
      warnings,
      skipKnown: !request.force,
      async conduct({ briefing, ask }) {
        const texts = sources
          .filter(({ label }) => briefing.sources.some((each) => each.label === label))
          .map(({ text }) => text);
        await ask(ingestPrompt(briefing, await nearestPages(ports, briefing.project, texts)));
      },
    };
  });
}
