import type { App, RunOptions } from "@codealmanac/core";
import type { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";
import * as z from "zod";
import { answer } from "./answer.js";

/** It takes text and never a path or an address, so that it lets an agent read nothing new. */
export function addIngestTool(
  server: McpServer,
  app: App,
  { cwd, harness, signal: closed }: Pick<RunOptions, "cwd" | "harness" | "signal">,
) {
  server.registerTool(
    "ingest",
    {
      description:
        "Fold a note (a decision and its reason, an invariant, a pitfall) into the wiki. Slow, and costs money.",
      inputSchema: { note: z.string() },
      outputSchema: z.looseObject({ id: z.string(), status: z.string() }),
      annotations: { readOnlyHint: false, destructiveHint: false, openWorldHint: true },
    },
    ({ note }, { signal: cancelled }) => {
      const signal = AbortSignal.any([cancelled, ...(closed ? [closed] : [])]);
      return answer(app.workflows.ingest.run({ cwd, harness, signal, inputs: ["-"], stdin: note }));
    },
  );
}
