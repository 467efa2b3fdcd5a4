import { AlmanacError } from "@codealmanac/core";
import type { CallToolResult } from "@modelcontextprotocol/sdk/types.js";
import { cutText, MOST_PART_BYTES } from "./size.js";

/** The result as data and as text. A failure that we foresee is a result too, which the agent can act on. */
export async function answer<T extends object>(
  work: () => Promise<T>,
  asText: (value: T) => string | string[] = JSON.stringify,
): Promise<CallToolResult> {
  try {
    const value = await work();
    return {
      content: [asText(value)].flat().map((text) => ({ type: "text", text })),
      structuredContent: Object.fromEntries(Object.entries(value)),
    };
  } catch (error) {
    if (!(error instanceof AlmanacError)) throw error;
    // A message may quote an argument, of any length.
    const text = [`${error.code}: ${cutText(error.message, MOST_PART_BYTES)}`, error.hint]
      .filter(Boolean)
      .join("\n");
    return { isError: true, content: [{ type: "text", text }] };
  }
}
