import * as z from "zod";
import { ToolInput } from "./tools.js";

/** Claude Code's closing event. `subtype` alone proves nothing: a rejected key is a "success" with `is_error`. */
export const Envelope = z.object({
  type: z.literal("result"),
  subtype: z.string(),
  is_error: z.boolean(),
  num_turns: z.number().nullish(),
  result: z.string().nullish(),
  errors: z.array(z.string()).catch([]),
  terminal_reason: z.string().nullish(),
  stop_reason: z.string().nullish(),
  api_error: z.string().nullish().catch(undefined),
  api_error_status: z.number().nullish(),
  total_cost_usd: z.number().nonnegative().optional().catch(undefined),
  permission_denials: z.array(z.object({ tool_name: z.string(), tool_input: ToolInput })).catch([]),
});
export type Envelope = z.infer<typeof Envelope>;
