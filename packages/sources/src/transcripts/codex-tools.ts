// The edits, plans, questions and rejections of a Codex rollout. The reason for a rejection, and the approval of a
// plan, are the user's next message.
import type { Calls } from "./calls.js";
import { answered, asked, edited, proposedPlan, rejected, type TranscriptPassage } from "./passages.js";
import { listAt, parseRecord, textAt, valueAt } from "./record.js";

const ASK = "request_user_input";
const NOTE = "user_note: ";
const REPLY = "send_user_message_question_reply";
const PATCHED = /(?:^|"output":"|Output:\n)Success\. Updated the following files:\n((?:[AMD] .+\n?)+)/;
const REJECTION = /^(patch |exec command |exec_command failed[^\n]{0,80})rejected by user/;
const OUTCOMES = ["Success. Updated the following files:", "rejected by user", '\\"answers\\"'];

export const mayBeOutcome = (line: Buffer) => OUTCOMES.some((words) => line.includes(words));

/** Reads a completed item that is not speech. */
export function itemPassages(item: unknown): TranscriptPassage[] {
  const [type, status] = [textAt(item, "type"), textAt(item, "status")];
  if (type === "Plan") return proposedPlan(textAt(item, "text"));
  const changes = Object.entries(valueAt(item, "changes") ?? {});
  const files = changes.map(([path, change]) => textAt(change, "move_path") ?? path);
  if (status === "declined") return [rejected({ files, command: scriptOf(item) })];
  return type === "FileChange" && status === "completed" ? edited(files) : [];
}

/** Reads a tool call or its output, in a rollout that has no completed items for them. */
export function toolPassages(item: unknown, calls: Calls): TranscriptPassage[] {
  // The output is often JSON inside a string, with its newlines escaped once more.
  const output = textAt(item, "output")?.replaceAll("\\n", "\n") ?? "";
  if (REJECTION.test(output)) return [rejected(calls.get(textAt(item, "call_id")) ?? {})];
  const files = PATCHED.exec(output)?.[1]?.match(/(?<=^[AMD] ).+/gm);
  return files ? edited(files) : questionPassages(item, calls);
}

/** Reads a question or its answer, and remembers any other call. */
export function questionPassages(item: unknown, calls: Calls): TranscriptPassage[] {
  const [id, tool] = [textAt(item, "call_id"), textAt(item, "name")];
  if (tool) {
    const input = parseRecord(textAt(item, "arguments") ?? "{}");
    const questions = tool === ASK ? listAt(input, "questions") : undefined;
    const files = textAt(item, "input")?.match(/(?<=^\*\*\* (?:Add|Update|Delete) File: ).+/gm) ?? [];
    calls.add(id, { tool, questions, files, command: textAt(input, "cmd") ?? scriptOf(input) });
    return asked(questions ?? []);
  }
  const questions = calls.get(id)?.questions;
  if (questions) return answersOf(questions, parseRecord(textAt(item, "output") ?? "{}"));
  // This record repeats the output of a call. It counts only where there was no call of its own, as in a script.
  return textAt(item, "type") === "verified_answer" ? pairsOf(listAt(item, "questions")) : [];
}

/** The answer to a question that did not stop the agent comes as a message, with JSON in a tag. */
export function replyPassages(text: string): TranscriptPassage[] | undefined {
  if (!text.trimStart().startsWith(`<${REPLY}>`)) return undefined;
  const passages = pairsOf(
    [parseRecord(text.slice(text.indexOf(">") + 1, text.lastIndexOf(`</${REPLY}>`)))].flat(),
  );
  return passages.length > 0 ? passages : undefined;
}

const pairsOf = (pairs: unknown[]) =>
  answered(pairs.map((pair) => ({ question: textAt(pair, "question"), answer: textAt(pair, "answer") })));

function answersOf(questions: unknown[], output: unknown): TranscriptPassage[] {
  const answers = questions
    .filter((question) => valueAt(question, "isSecret") !== true)
    .map((question) => {
      const texts = listAt(output, "answers", textAt(question, "id") ?? "", "answers").flatMap(
        (each) => textAt(each) ?? [],
      );
      return {
        question: textAt(question, "question"),
        answer: texts.filter((text) => !text.startsWith(NOTE)).join(", "),
        notes: texts.flatMap((text) => (text.startsWith(NOTE) ? text.slice(NOTE.length) : [])).join("\n"),
      };
    });
  return answered(answers);
}

/** A command is a list of words, which is usually a shell, its flag and a script. */
function scriptOf(item: unknown): string | undefined {
  const words = listAt(item, "command");
  if (words.length === 0) return textAt(item, "command");
  return (words[1] === "-lc" || words[1] === "-c" ? words.slice(2) : words).join(" ");
}
