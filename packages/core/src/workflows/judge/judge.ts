import type { Review, ReviewRequest } from "../../features/review/model.js";
import { examineBranch } from "../../features/review/review.js";
import type { Run } from "../../model/run.js";
import { runWorkflow } from "../../pipeline/pipeline.js";
import type { RunOptions } from "../../pipeline/run-options.js";
import type { Task } from "../../pipeline/workflow.js";
import type { Ports } from "../../ports/ports.js";
import { checkedConflicts, type ReviewConflict } from "./conflicts.js";
import { diffSource } from "./diff-source.js";
import { FINDINGS_FILE, readFindings } from "./findings.js";
import { judgePrompt } from "./prompt.js";
import { readingFor } from "./reading.js";

export interface JudgeRequest
  extends ReviewRequest,
    Omit<RunOptions, "allowDirty" | "strict" | "dryRun" | "commit"> {}

export interface JudgedReview extends Review {
  conflicts: ReviewConflict[];
  /** How many of the agent's findings were dropped, since the quote is not on the page or the line not in the diff. */
  dropped: number;
  /** Absent when no page bears on the diff, so that no agent was called. */
  run?: Run;
}

/** A review, and an agent's opinion on whether the diff breaks something that the wiki states. */
export async function judge(ports: Ports, { base, ...options }: JudgeRequest): Promise<JudgedReview> {
  const examination = await examineBranch(ports, { ...options, base });
  const reading = readingFor(examination);
  let verdict: Pick<JudgedReview, "conflicts" | "dropped"> = { conflicts: [], dropped: 0 };
  if (reading.pages.length === 0) return { ...examination.review, ...verdict };

  const diff = await diffSource(examination, reading);
  const task: Task = {
    inputs: [diff.source.label],
    sources: [diff.source],
    async conduct({ ask, briefing }) {
      const { handover } = await ask(judgePrompt(briefing, reading, diff), {
        handover: FINDINGS_FILE,
        check: (answer) => readFindings(briefing.project, answer.handover).problems,
      });
      verdict = await checkedConflicts(readFindings(briefing.project, handover).findings, examination);
    },
    afterwards: () => verdict,
  };
  const run = await runWorkflow(ports, { name: "judge", readOnly: true, prepare: () => task }, options);
  return { ...examination.review, ...verdict, run };
}
