// A page that an agent was handed and left in need of work would cost a run every night. So each run notes, in
// its `details.states`, two digests for each of its pages. While both stay the same, the page is left out.
import type { Judgement } from "@codealmanac/staleness";
import { readCodeFile } from "@codealmanac/staleness/names";
import * as z from "zod";
import type { Warning } from "../../model/diagnostic.js";
import { wasRefused } from "../../model/outcome.js";
import { digest } from "../../project/files/disk.js";
import { type GitProject, toTreePath } from "../../project/git-project.js";
import { listRecords, type RunRecord } from "../../project/store/records.js";
import type { Chore } from "./work-list.js";

const statesSchema = z.record(z.string(), z.object({ page: z.string(), code: z.string() }));

/** By path: a digest of the page, and one of its code and of what is wrong with it. */
export type PageStates = z.output<typeof statesSchema>;

const short = (hash: string) => hash.slice(0, 12);

export function statesOf(
  project: GitProject,
  chores: Chore[],
  judgements: Map<string, Judgement>,
): PageStates {
  const digests = new Map<string, string>();
  function digestOf(path: string): string {
    const known = digests.get(path) ?? short(digest(readCodeFile(project.tree.top, path) ?? ""));
    digests.set(path, known);
    return known;
  }
  const entries = chores.map(({ path, findings, duplicate }) => {
    const { evidence = [], doubts = [] } = judgements.get(path) ?? {};
    const code = [
      evidence.toSorted().map(digestOf),
      doubts.map(({ line, signal, what }) => [line, signal, what]),
      findings.map(({ code, target }) => [code, target]),
      duplicate?.of,
    ];
    return [path, { page: digestOf(toTreePath(project, path)), code: short(digest(JSON.stringify(code))) }];
  });
  return Object.fromEntries(entries);
}

/** For each page that an earlier run left just as it is now, that run's id. */
export function unsettledIn(
  project: GitProject,
  now: PageStates,
  warn: (warning: Warning) => void,
): Map<string, string> {
  const runs = new Map<string, string>();
  for (const record of listRecords(project, warn).filter(isAttempt).reverse()) {
    const { run, landed, draft } = record;
    for (const [path, then] of Object.entries(statesSchema.safeParse(run.details?.states).data ?? {})) {
      // A proposal's states are from before its edits, whether it has been applied since or not.
      const page = short((landed ?? draft).find((edit) => edit.path === path)?.after ?? then.page);
      if (now[path]?.page === page && now[path].code === then.code) runs.set(path, run.id);
    }
  }
  return runs;
}

function isAttempt({ run }: RunRecord): boolean {
  return run.workflow === "garden" && ["done", "proposed"].includes(run.status) && !wasRefused(run);
}
