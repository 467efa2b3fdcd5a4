import type { App, Run, RunOptions } from "@codealmanac/core";
import type { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";
import * as z from "zod";
import { answer } from "./answer.js";
import type { FindFolder } from "./folder.js";
import { withProgress } from "./progress.js";
import { unlabelled } from "./schema.js";
import { fits, MOST_BYTES, shortened } from "./size.js";

/** It takes text and never a path or an address, so that it lets an agent read nothing new. */
export function addIngestTool(
  server: McpServer,
  app: App,
  folder: FindFolder,
  { harness, signal: closed }: Pick<RunOptions, "harness" | "signal">,
) {
  server.registerTool(
    "ingest",
    {
      description:
        "Fold a note (a decision and its reason, an invariant, a pitfall) into the wiki. Slow, and costs money.",
      inputSchema: unlabelled(z.object({ note: z.string() })),
      outputSchema: unlabelled(z.looseObject({ id: z.string(), status: z.string() })),
      annotations: { readOnlyHint: false, destructiveHint: false, openWorldHint: true },
    },
    ({ note }, call) => {
      const signal = AbortSignal.any([call.signal, ...(closed ? [closed] : [])]);
      const ingest = () =>
        withProgress(call, async (onProgress) =>
          app.workflows.ingest.run({
            cwd: await folder(),
            harness,
            signal,
            onProgress,
            inputs: ["-"],
            stdin: note,
          }),
        );
      return answer(async () => runThatFits(await ingest()));
    },
  );
}

function runThatFits(run: Run): Run & { more?: string } {
  if (fits(run)) return run;
  const more = `Long fields were shortened. \`codealmanac runs show ${run.id}\` prints them whole.`;
  return { ...shortened(run, MOST_BYTES / 2), more };
}
