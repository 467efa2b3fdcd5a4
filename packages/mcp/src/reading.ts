import { type App, contextText, type MarkedPage, markOf, markPage } from "@codealmanac/core";
import type { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";
import * as z from "zod";
import { answer } from "./answer.js";

const annotations = { readOnlyHint: true, openWorldHint: false };
const count = z.int().positive().optional();
const text = z.string().optional();
const level = z.enum(["broken", "suspect"]);
const entries = (shape: z.ZodRawShape) => z.array(z.looseObject({ id: z.string(), ...shape }));

/** The first text is the result as JSON, which clients parse. A second quotes each doubtful passage below its mark. */
function pageTexts(page: MarkedPage): string[] {
  const passages = page.stale.filter(({ line }) => line >= page.bodyLine);
  const marks = [...markPage(page).notes, ...passages.map((reason) => `${markOf(reason)}\n${reason.quote}`)];
  return [JSON.stringify(page), ...(marks.length > 0 ? [marks.join("\n\n")] : [])];
}

// An agent pays for every description in every conversation, so they are short.
export function addReadingTools(server: McpServer, { wiki }: App, cwd: string): void {
  server.registerTool(
    "search",
    {
      description: "Find wiki pages by words or a question, best first. `mentions` is a file or folder.",
      inputSchema: z.strictObject({ query: text, topic: text, mentions: text, limit: count }),
      outputSchema: {
        hits: entries({
          title: z.string(),
          heading: z.string(),
          excerpt: z.string(),
          stale: level.optional(),
        }),
      },
      annotations,
    },
    (input) => answer(wiki.search({ ...input, cwd }).then((hits) => ({ hits }))),
  );
  server.registerTool(
    "show",
    {
      description: "Read a wiki page by id, or one section as id#heading.",
      inputSchema: z.strictObject({ page: z.string() }),
      outputSchema: z.looseObject({
        id: z.string(),
        title: z.string(),
        body: z.string(),
        stale: z.array(z.looseObject({ level })),
        notChecked: text,
      }),
      annotations,
    },
    ({ page }) => answer(wiki.show({ cwd, page }), pageTexts),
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
        notChecked: text,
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
        "Wiki pages that the code has left behind, the worst 50. `pages` keeps to those ids, `base` to a branch's changes.",
      inputSchema: z.strictObject({ base: text, pages: z.array(z.string()).optional() }),
      outputSchema: { pages: entries({ level }), total: z.number() },
      annotations,
    },
    ({ base, pages }) =>
      answer(
        wiki
          .stale({ cwd, base, pages: pages?.length ? pages : undefined, strict: true })
          .then((all) => ({ pages: all.slice(0, 50), total: all.length })),
      ),
  );
}
