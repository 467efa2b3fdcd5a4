import type { App } from "@codealmanac/core";
import type { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";
import * as z from "zod";
import { answer } from "./answer.js";
import type { FindFolder } from "./folder.js";
import { unlabelled } from "./schema.js";

export function addNoteTool(server: McpServer, { wiki }: App, folder: FindFolder): void {
  server.registerTool(
    "note",
    {
      description:
        "Record something you learned that the code cannot say: a decision and its reason, an invariant, a pitfall. Name the files. Instant and free.",
      inputSchema: unlabelled(z.strictObject({ text: z.string() })),
      outputSchema: unlabelled(z.looseObject({ path: z.string(), redacted: z.number().optional() })),
      annotations: {
        readOnlyHint: false,
        destructiveHint: false,
        idempotentHint: true,
        openWorldHint: false,
      },
    },
    ({ text }) => answer(async () => wiki.note({ cwd: await folder(), text })),
  );
}
