import type { z } from "zod";
import { nameAsCode } from "../git/markdown.js";
import { signature } from "./discussion.js";
import type { Issue, Pull } from "./replies.js";

const ISSUE_STATES: Record<string, string> = {
  "closed completed": "closed as completed",
  "closed not_planned": "closed as not planned",
  "closed duplicate": "closed as a duplicate",
  "open reopened": "reopened",
};

export function issueByline(label: string, issue: z.infer<typeof Issue>): string {
  const state = ISSUE_STATES[`${issue.state} ${issue.state_reason}`] ?? issue.state;
  return `Issue ${label} ${signature(issue)}: ${state}.`;
}

export function pullByline(label: string, pull: z.infer<typeof Pull>): string {
  const branches = `from ${sourceBranch(pull)} into ${nameAsCode(pull.base.ref)}`;
  return `Pull request ${label} ${signature(pull)}, ${branches}: ${pullState(pull)}.`;
}

/** A fork's branch often has the name of the branch that it goes into, so it is written as `OWNER:BRANCH`. */
function sourceBranch({ head, base }: z.infer<typeof Pull>): string {
  if (head.repo?.full_name === base.repo?.full_name) return nameAsCode(head.ref);
  return `${nameAsCode(head.label ?? head.ref)} in a fork`;
}

function pullState({ merged_at, state, draft }: z.infer<typeof Pull>): string {
  if (merged_at) return "merged";
  if (state === "closed") return draft ? "closed as a draft, without merging" : "closed without merging";
  return draft ? "open, as a draft" : "open";
}
