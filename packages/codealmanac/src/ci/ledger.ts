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

const TRAILER = "Codealmanac-Night: ";

export function nightMessage(night: Night): string {
  // A host would act on "fixes #1", "@name" or "[skip ci]" in a page's name, so its text is spelled out in escapes.
  const escaped = (text: string) =>
    text.replace(/[^\w .-]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`);
  const { held, ...counts } = night;
  const json = `${JSON.stringify(counts).slice(0, -1)},"held":[${held.map((text) => `"${escaped(text)}"`)}]}`;
  return `Update the wiki (codealmanac update)\n\n${TRAILER}${json}\n`;
}

/** The nights in HEAD's history that are not in that of `earlier`, oldest first. */
export async function readNights({ git }: JobClone, earlier: string[]): Promise<Night[]> {
  const messages = await git(
    "log",
    "--reverse",
    "--format=%B",
    "HEAD",
    ...earlier.map((id) => `^${id}`),
    "--",
  );
  return messages
    .split("\n")
    .filter((line) => line.startsWith(TRAILER))
    .map((line) => parseJson(`a commit's line "${TRAILER}"`, nightSchema, line.slice(TRAILER.length)));
}
