import { AlmanacError, messageOf } from "../../model/errors.js";
import type { SourceContext, SourceReader } from "../../ports/sources.js";
import { type Source, sourceId } from "./source.js";

/** Undefined when no reader knows the address. */
export async function readAddress(
  readers: SourceReader[],
  input: string,
  context: SourceContext,
): Promise<Source[] | undefined> {
  for (const reader of readers) {
    const texts = await reader.read?.(input, context).catch((cause: unknown) => {
      if (cause instanceof AlmanacError) throw cause;
      if (context.signal?.aborted) throw new AlmanacError("cancelled", "cancelled, so no run was started");
      throw new AlmanacError("input-unreadable", `the ${reader.name} reader failed: ${messageOf(cause)}`, {
        cause,
      });
    });
    if (!texts) continue;
    const seen = new Map<string, number>();
    return texts.map(({ label, text, origin }) => {
      // The parts of one thing may share an origin, and are still sources of their own.
      const key = JSON.stringify(origin);
      seen.set(key, (seen.get(key) ?? 0) + 1);
      return { label, text, origin: { id: sourceId(origin.type, `${key} ${seen.get(key)}`), ...origin } };
    });
  }
  return undefined;
}
