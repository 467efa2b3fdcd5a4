import * as z from "zod";
import { LIMITS } from "../model/limits.js";

/** What the agent said at the end of one call. The heading says which call that was. */
export const replySchema = z.object({ heading: z.string().optional(), text: z.string() });
export type CallReply = z.output<typeof replySchema>;

/** The summary of a run of several calls. Each has an equal share, so that a wordy one does not push out the last. */
export function summaryOf(replies: CallReply[]): string {
  const said = replies.filter(({ text }) => text.trim() !== "");
  const share = Math.floor(LIMITS.summaryCharacters / said.length) - "\n\n".length;
  return said
    .map(({ heading, text }) => (heading ? `${heading}: ${text.trim()}` : text.trim()))
    .map((text) => (text.length > share ? `${text.slice(0, share - 1)}…` : text))
    .join("\n\n");
}
