import { AlmanacError } from "@codealmanac/core";
import type { CallToolResult } from "@modelcontextprotocol/sdk/types.js";

/** The result as data and as text. A failure that we foresee is a result too, which the agent can act on. */
export async function answer<T extends object>(
  result: Promise<T>,
  asText: (value: T) => string | string[] = JSON.stringify,
): Promise<CallToolResult> {
  try {
    const value = await result;
    return {
      content: [asText(value)].flat().map((text) => ({ type: "text", text })),
      structuredContent: Object.fromEntries(Object.entries(value)),
    };
  } catch (error) {
    if (!(error instanceof AlmanacError)) throw error;
    const text = [`${error.code}: ${error.message}`, error.hint].filter(Boolean).join("\n");
    return { isError: true, content: [{ type: "text", text }] };
  }
}
