// Each part of a conversation is redacted by itself, so a cut must not part a secret from its label or from itself.
import { createSecretGuard } from "@codealmanac/secrets";

/** How far on either side of a cut a secret is looked for. The longest private keys are shorter. */
const REACH = 32_000;
/** The longest label, such as `Authorization: Bearer`, with its quotes and spaces. */
const LABEL_LENGTH = 80;
const MOST_TRIES = 4;

/** How much of `text` to take: up to the best break that fits in `bytes` and leaves every secret recognisable. */
export async function fitting(text: string, bytes: number): Promise<number> {
  if (Buffer.byteLength(text) <= bytes) return text.length;
  const { read } = new TextEncoder().encodeInto(text, new Uint8Array(Math.max(bytes, 4)));
  const best = lastBreak(text, read);
  let cut = best;
  for (let tries = 0; tries < MOST_TRIES; tries++) {
    const parted = await secretPartedAt(text, cut);
    if (!parted) return cut;
    const before = Math.min(parted.start, cut) - LABEL_LENGTH;
    // Nothing but the secret is left to take. It makes the part too long only until it is redacted.
    if (before <= 0) return parted.end;
    cut = lastBreak(text, before);
  }
  return cut;
}

function lastBreak(text: string, limit: number): number {
  const start = text.slice(0, limit);
  const mark = ["\n\n", "\n", " "].find((mark) => start.lastIndexOf(mark) > 0);
  if (mark) return start.lastIndexOf(mark) + mark.length;
  return limit > 1 && /[\uD800-\uDBFF]$/.test(start) ? limit - 1 : limit;
}

/** A secret that lies across the cut, or that is not found without the text before the cut. */
async function secretPartedAt(
  text: string,
  cut: number,
): Promise<{ start: number; end: number } | undefined> {
  const { find } = createSecretGuard([]);
  const from = Math.max(0, cut - REACH);
  const near = (await find(text.slice(from, cut + REACH)))
    .map(({ start, end }) => ({ start: from + start, end: from + end }))
    .find(({ end }) => end > cut);
  if (!near || near.start < cut) return near;
  const [alone] = await find(text.slice(cut, cut + REACH));
  return alone && cut + alone.start === near.start ? undefined : near;
}
