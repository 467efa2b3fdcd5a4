import { AlmanacError } from "../model/errors.js";

export const DEFAULT_TOKENS = 100_000;
const FEWEST_TOKENS = 500;
/** About what our instructions and a short README of conventions take. */
const INSTRUCTION_TOKENS = 4000;

/** How many tokens of sources fit in one call, beside the instructions. A small budget leaves those a quarter. */
export function roomForSources(batchTokens = DEFAULT_TOKENS): number {
  if (Number.isInteger(batchTokens) && batchTokens >= FEWEST_TOKENS)
    return batchTokens - Math.min(INSTRUCTION_TOKENS, Math.ceil(batchTokens / 4));
  throw new AlmanacError("usage", `--batch-tokens takes a whole number from ${FEWEST_TOKENS} up`, {
    hint: `Leave it out for ${DEFAULT_TOKENS}.`,
  });
}
