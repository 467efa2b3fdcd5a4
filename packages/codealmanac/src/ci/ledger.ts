// What each night did is a trailer of its commit. So it lasts as long as the branch, whatever becomes of the pull
// request's body, and it also covers the nights before there was one.

import * as z from "zod";
import type { JobClone } from "./clone.js";
import { parseJson } from "./host.js";

export const nightSchema = z.object({
  /** When the night's first run started. It also tells one night from another. */
  at: z.iso.datetime(),
  /** The commits that were folded in, abbreviated. */
  commits: z.array(z.string().regex(/^[0-9a-f]+$/)),
  notes: z.number(),
  runs: z.number(),
  /** Of the runs that reported their cost. */
  costUsd: z.number(),
  runsWithoutCost: z.number(),
  failedRuns: z.number(),
  /** Why runs that were applied had been held for review. */
  held: z.array(z.string()),
});

export type Night = z.infer<typeof nightSchema>;

/** Names the last commit of a pull request that has ended. The nights up to there are no part of the next one. */
export const SETTLED = "Codealmanac-Settled: ";
const TRAILER = "Codealmanac-Night: ";

export function nightMessage(night: Night): string {
  // A host would act on "fixes #1", "@name" or "[skip ci]" in a page's name, so its text is spelled out in escapes.
  const escaped = (text: string) =>
    text.replace(/[^\w .-]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`);
  const { held, ...counts } = night;
  const json = `${JSON.stringify(counts).slice(0, -1)},"held":[${held.map((text) => `"${escaped(text)}"`)}]}`;
  return `Update the wiki (codealmanac update)\n\n${TRAILER}${json}\n`;
}

/** The nights that HEAD proposes for `base`, oldest first. */
export async function readNights({ git }: JobClone, base: string): Promise<Night[]> {
  async function trailers(name: string, earlier: string[]): Promise<string[]> {
    const messages = await git(
      "log",
      "--reverse",
      "--ignore-missing",
      "--format=%B",
      "HEAD",
      ...earlier.map((id) => `^${id}`),
      "--",
    );
    return messages.split("\n").flatMap((line) => (line.startsWith(name) ? line.slice(name.length) : []));
  }
  const nights = await trailers(TRAILER, [base, ...(await trailers(SETTLED, [base]))]);
  return nights.map((json) => parseJson(`a commit's line "${TRAILER}"`, nightSchema, json));
}
