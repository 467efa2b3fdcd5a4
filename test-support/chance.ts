import { createHash } from "node:crypto";

/** Choices that depend on nothing but `seed`. */
export function createChance(seed) {
  let drawn = 0;
  const next = () => createHash("sha256").update(`${seed} ${drawn++}`).digest().readUInt32BE() / 2 ** 32;
  const below = (limit) => Math.floor(next() * limit);
  return {
    below,
    odds: (share) => next() < share,
    pick: (items) => items[below(items.length)],
    /** A word that is never given twice. */
    word: () => `w${drawn++}`,
  };
}
