import type { SecretGuard } from "./guard.js";

/** A copy of `value` as JSON would have it, with every text and key in it redacted. */
export function redactJson(guard: SecretGuard, value: object): Promise<unknown> {
  async function redact(part: unknown): Promise<unknown> {
    if (typeof part === "string") return guard.redact(part);
    if (Array.isArray(part)) return Promise.all(part.map(redact));
    if (typeof part !== "object" || part === null) return part;
    const entries = Object.entries(part).map(async ([key, inner]) => [
      await guard.redact(key),
      await redact(inner),
    ]);
    return Object.fromEntries(await Promise.all(entries));
  }
  return redact(JSON.parse(JSON.stringify(value)));
}
