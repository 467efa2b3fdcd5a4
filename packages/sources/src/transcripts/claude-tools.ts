// Claude Code records the user's decisions as the results of tool calls.
import type { Call, Calls } from "./calls.js";
import {
  answered,
  approvedPlan,
  asked,
  edited,
  editedPlan,
  proposedPlan,
  rejected,
  rejectedPlan,
  speech,
  type TranscriptPassage,
} from "./passages.js";
import { listAt, textAt, textsOf, valueAt } from "./record.js";

const ASK = "AskUserQuestion";
const PLAN = "ExitPlanMode";
const EDITS = new Set<unknown>(["Edit", "MultiEdit", "Write", "NotebookEdit"]);
const REJECTION = /^The user doesn['’]t want to (proceed with this tool use|take this action)/;
const BEFORE_REASON = "To tell you how to proceed, the user said:";
const AFTER_REASON = "\n\nNote: The user's next message may contain";
const CLARIFY = "The user wants to clarify these questions.";
const BEFORE_PLAN = /^## Approved Plan( \(edited by user\))?:\n/m;

export function callPassages(block: unknown, calls: Calls): TranscriptPassage[] {
  const [tool, input] = [textAt(block, "name"), valueAt(block, "input")];
  const file = EDITS.has(tool) && (textAt(input, "file_path") ?? textAt(input, "notebook_path"));
  const plan = tool === PLAN ? textAt(input, "plan") : undefined;
  calls.add(textAt(block, "id"), {
    tool,
    plan,
    command: textAt(input, "command"),
    files: file ? [file] : [],
  });
  return tool === ASK ? asked(listAt(input, "questions")) : proposedPlan(plan);
}

export function resultPassages(block: unknown, record: unknown, calls: Calls): TranscriptPassage[] {
  const call = calls.get(textAt(block, "tool_use_id")) ?? {};
  const text = textsOf(valueAt(block, "content")).join("\n");
  const result = valueAt(record, "toolUseResult");
  if (valueAt(block, "is_error") === true) return rejectionOf(call, text, record);
  if (call.tool === ASK || (!call.tool && valueAt(result, "answers"))) return answersOf(result, text);
  if (call.tool === PLAN || (!call.tool && textAt(result, "plan"))) return approvalOf(call, result, text);
  // An edit is taken from the result, since a call may have been refused.
  const patched = valueAt(result, "structuredPatch") !== undefined;
  const path = textAt(result, patched ? "filePath" : "notebook_path");
  return edited(path ? [path] : []);
}

/** Other errors, such as a denial by a hook or a rule, are no word of the user's. */
function rejectionOf(call: Call, text: string, record: unknown): TranscriptPassage[] {
  if (!REJECTION.test(text) && textAt(record, "toolDenialKind") !== "user-rejected") return [];
  const reason = textAt(record, "userFeedback") ?? text.split(BEFORE_REASON)[1]?.split(AFTER_REASON)[0] ?? "";
  // The user chose to talk the questions over. The wording is Claude Code's, and ends with any answers given so far.
  if (reason.trimStart().startsWith(CLARIFY))
    return answered([{ notes: `Not settled yet.${reason.split("Questions asked:")[1] ?? ""}` }]);
  return [call.tool === PLAN ? rejectedPlan : rejected(call), ...speech("User", [reason])];
}

function answersOf(result: unknown, text: string): TranscriptPassage[] {
  if (typeof result !== "object") return answered([{ answer: text }]);
  const questions = ["answers", "annotations"].flatMap((key) => Object.keys(valueAt(result, key) ?? {}));
  const answers = [...new Set(questions)].map((question) => ({
    question,
    answer: textAt(result, "answers", question) ?? listAt(result, "answers", question).join(", "),
    notes: textAt(result, "annotations", question, "notes"),
  }));
  // `response` is what the user typed instead of answering.
  return answered([...answers, { answer: textAt(result, "response") }]);
}

function approvalOf(call: Call, result: unknown, text: string): TranscriptPassage[] {
  // A teammate's plan goes to its lead agent, and not to the user.
  if (valueAt(result, "awaitingLeaderApproval") === true)
    return proposedPlan(call.plan ? "" : textAt(result, "plan"));
  const heading = BEFORE_PLAN.exec(text);
  const plan =
    textAt(result, "plan") ?? (heading ? text.slice(heading.index + heading[0].length) : undefined);
  if (!plan?.trim() || plan.trim() === call.plan?.trim()) return [approvedPlan()];
  return [valueAt(result, "planWasEdited") === true || heading?.[1] ? editedPlan(plan) : approvedPlan(plan)];
}
