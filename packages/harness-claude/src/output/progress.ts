import * as z from "zod";
import { oneLine } from "./text.js";
import { describeCall, ToolInput } from "./tools.js";

const Reply = z.object({
  type: z.literal("assistant"),
  message: z.object({ content: z.array(z.unknown()) }),
});
const ToolUse = z.object({ type: z.literal("tool_use"), name: z.string(), input: ToolInput });
const Retry = z.object({
  subtype: z.literal("api_retry"),
  attempt: z.number(),
  max_retries: z.number(),
  error: z.string().catch("error"),
});

/** What to tell the user about one event. Most events are worth nothing. */
export function progressOf(event: unknown, cwd: string): string[] {
  const retry = Retry.safeParse(event).data;
  if (retry) {
    const cause = oneLine(retry.error.replaceAll("_", " "), 40);
    return [`Retrying the request, ${retry.attempt} of ${retry.max_retries} (${cause})`];
  }
  return (Reply.safeParse(event).data?.message.content ?? []).flatMap((block) => {
    const call = ToolUse.safeParse(block).data;
    return call ? [describeCall(call.name, call.input, cwd)] : [];
  });
}
