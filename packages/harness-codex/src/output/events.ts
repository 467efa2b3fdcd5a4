import * as z from "zod";

const Item = z.discriminatedUnion("type", [
  z.object({ type: z.literal("agent_message"), text: z.string(), phase: z.string().nullish() }),
  z.object({
    type: z.literal("command_execution"),
    command: z.string(),
    aggregated_output: z.string(),
    status: z.string(),
  }),
  z.object({
    type: z.literal("file_change"),
    changes: z.array(z.object({ path: z.string(), kind: z.string() })),
    status: z.string(),
  }),
  z.object({ type: z.literal("error"), message: z.string() }),
]);

const Event = z.discriminatedUnion("type", [
  z.object({ type: z.literal("item.started"), item: Item }),
  z.object({ type: z.literal("item.completed"), item: Item }),
  z.object({ type: z.literal("turn.completed") }),
  z.object({ type: z.literal("turn.failed"), error: z.object({ message: z.string() }) }),
  // Also reports the retries of a run that goes on to succeed.
  z.object({ type: z.literal("error"), message: z.string() }),
]);

export type CodexEvent = z.infer<typeof Event>;
export type CodexItem = z.infer<typeof Item>;

/** One line of `codex exec --json`, unless it is of no use here. Success needs an event, so a skip cannot fake it. */
export function parseEvent(line: string): CodexEvent | undefined {
  try {
    return Event.safeParse(JSON.parse(line)).data;
  } catch {
    return undefined;
  }
}
