import type { Finding } from "../../check/findings.js";
import type { DoubtLevel, StalePage } from "../../features/stale/model.js";
import type { WikiFaults } from "./faults.js";

/** All that is wrong with one page, or with topics.yaml. */
export interface Chore {
  path: string;
  /** The user asked for it to be checked. */
  named: boolean;
  stale?: StalePage<DoubtLevel>;
  findings: Finding[];
  duplicate?: { of: string; overlap: number };
}

/** With pages `named`, the list is those pages. Otherwise it is the worst `limit`, and the rest is `left`. */
export function workList(
  faults: WikiFaults,
  named: string[],
  limit: number,
): { chores: Chore[]; left: number } {
  const all = choresOf(faults, named);
  if (named.length > 0) return { chores: all.filter((chore) => chore.named), left: 0 };
  // Warnings are mended in passing: alone, they would cost a run every night.
  const due = all.filter((chore) => rankOf(chore) < WARNINGS_ONLY);
  return { chores: due.slice(0, limit), left: Math.max(0, due.length - limit) };
}

function choresOf({ stale, findings, duplicates }: WikiFaults, named: string[]): Chore[] {
  const chores = new Map<string, Chore>();
  function choreFor(path: string): Chore {
    const chore = chores.get(path) ?? { path, named: false, findings: [] };
    chores.set(path, chore);
    return chore;
  }
  for (const page of stale) choreFor(page.path).stale = page;
  for (const finding of findings) {
    // What we cannot read, an agent cannot mend.
    if (finding.code !== "unreadable-page") choreFor(finding.path).findings.push(finding);
  }
  for (const { path, ...duplicate } of duplicates) choreFor(path).duplicate = duplicate;
  for (const path of named) choreFor(path).named = true;
  for (const chore of chores.values()) chore.findings.sort((a, b) => Number(isError(b)) - Number(isError(a)));
  // The sort is stable, so within a rank the order of `stale` holds.
  return [...chores.values()].sort((a, b) => rankOf(a) - rankOf(b));
}

const WARNINGS_ONLY = 4;
const isError = ({ severity }: Finding) => severity === "error";

function rankOf({ stale, findings, duplicate }: Chore): number {
  if (stale?.level === "broken") return 0;
  if (findings.some(isError)) return 1;
  if (stale) return 2;
  return duplicate ? 3 : WARNINGS_ONLY;
}
