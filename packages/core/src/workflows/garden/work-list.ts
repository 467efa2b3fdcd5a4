import type { Finding } from "../../check/findings.js";
import type { DoubtfulPage } from "../../features/stale/model.js";
import type { WikiFaults } from "./faults.js";

/** All that is wrong with one page, or with topics.yaml. */
export interface Chore {
  path: string;
  /** The user asked for it to be checked. */
  named: boolean;
  stale?: DoubtfulPage;
  findings: Finding[];
  duplicate?: { of: string; overlap: number };
}

/** What needs work, worst first. With pages `named`, it is those pages. */
export function workList(faults: WikiFaults, named: string[]): Chore[] {
  // Warnings are mended in passing: alone, they would cost a run every night.
  return choresOf(faults, named).filter((chore) =>
    named.length > 0 ? chore.named : rankOf(chore) < WARNINGS_ONLY,
  );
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

const WARNINGS_ONLY = 5;
const isError = ({ severity }: Finding) => severity === "error";

function rankOf({ stale, findings, duplicate }: Chore): number {
  if (stale?.level === "broken") return 0;
  if (findings.some(isError)) return 1;
  if (stale?.level === "suspect") return 2;
  if (duplicate) return 3;
  return stale ? 4 : WARNINGS_ONLY;
}
