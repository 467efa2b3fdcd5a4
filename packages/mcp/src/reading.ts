import { type App, contextText } from "@codealmanac/core";
import type { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";
import * as z from "zod";
import { answer } from "./answer.js";

const annotations = { readOnlyHint: true, openWorldHint: false };
const count = z.int().positive().optional();
const text = z.string().optional();
const entries = (shape: z.ZodRawShape) => z.array(z.looseObject({ id: z.string(), ...shape }));

// An agent pays for every description in every conversation, so they are short.
export function addReadingTools(server: McpServer, { wiki }: App, cwd: string): void {
  server.registerTool(
    "search",
    {
      description: "Find wiki pages by words or a question, best first. `mentions` is a file or folder.",
      inputSchema: z.strictObject({ query: text, topic: text, mentions: text, limit: count }),
      outputSchema: { hits: entries({ title: z.string(), heading: z.string(), excerpt: z.string() }) },
      annotations,
    },
    (input) => answer(wiki.search({ ...input, cwd }).then((hits) => ({ hits }))),
  );
  server.registerTool(
    "show",
    {
      description: "Read a wiki page by id, or one section as id#heading.",
      inputSchema: z.strictObject({ page: z.string() }),
      outputSchema: z.looseObject({ id: z.string(), title: z.string(), body: z.string() }),
      annotations,
    },
    ({ page }) => answer(wiki.show({ cwd, page })),
  );
  server.registerTool(
    "context",
    {
      description:
        "What to know before touching these files or this subject, within a token budget. Default: the uncommitted changes.",
      inputSchema: z.strictObject({ query: text, files: z.array(z.string()).optional(), budget: count }),
      outputSchema: {
        sections: entries({ heading: z.string(), text: z.string(), stale: z.boolean() }),
        note: text,
      },
      annotations,
    },
    (input) => answer(wiki.context({ ...input, cwd }), (found) => found.note ?? contextText(found)),
  );
  server.registerTool(
    "list",
    {
      description: "List wiki pages, 100 at a time.",
      inputSchema: z.strictObject({ offset: z.int().nonnegative().optional() }),
      outputSchema: { pages: entries({ title: z.string() }), total: z.number() },
      annotations,
    },
    ({ offset = 0 }) =>
      answer(
        wiki.list({ cwd }).then((all) => ({ pages: all.slice(offset, offset + 100), total: all.length })),
      ),
  );
  server.registerTool(
    "stale",
    {
      description:
        "Wiki pages that the code has left behind, the worst 50. `base` keeps to a branch's changes.",
      inputSchema: z.strictObject({ base: text }),
      outputSchema: { pages: entries({ level: z.enum(["broken", "suspect"]) }), total: z.number() },
      annotations,
    },
    ({ base }) =>
      answer(wiki.stale({ cwd, base }).then((all) => ({ pages: all.slice(0, 50), total: all.length }))),
  );
}
