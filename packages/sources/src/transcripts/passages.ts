// The kinds of thing that a conversation tells, worded once for every agent.
import { listAt, textAt } from "./record.js";

const LONGEST_COMMAND = 200;

const HEADINGS = [
  "User",
  "Agent",
  "Note",
  "Edited",
  "Rejected",
  "Taken back",
  "Proposed plan",
  "Plan approved by the user",
  "Plan edited and approved by the user",
  "Question from the agent",
  "Answer from the user",
] as const;
type SpeakerHeading = (typeof HEADINGS)[number];

const HEADING_LINE = new RegExp(
  String.raw`^( {0,3})(?=#{1,6}[ \t]+[*_]{0,3}(?:${HEADINGS.join("|")})(?![a-z]|[ \t-]+[a-z]))`,
  "gim",
);

/** Escapes the lines of a message that would pass for the heading of another, such as `## Agent`. */
export const withHeadingsEscaped = (text: string) => text.replace(HEADING_LINE, "$1\\");

/** What goes under one heading. */
export interface TranscriptPassage {
  heading: SpeakerHeading;
  text: string;
  /** Files to list below the text, as the transcript names them. */
  files?: string[];
  /** What it counts as, in telling a trivial part from one that is worth a run. */
  counts?: "speech" | "edit";
}

/** A tool call, as far as its rejection needs describing. */
export interface Action {
  tool?: string;
  command?: string;
  files?: string[];
}

const spoken = (heading: SpeakerHeading, text: string): TranscriptPassage => ({
  heading,
  text,
  counts: "speech",
});

function spokenIfAny(heading: SpeakerHeading, texts: string[]): TranscriptPassage[] {
  const text = texts.join("\n\n");
  return text.trim() ? [spoken(heading, text)] : [];
}

export const speech = (speaker: "User" | "Agent", texts: string[]) => spokenIfAny(speaker, texts);

export const note = (text: string): TranscriptPassage => ({ heading: "Note", text });

export const edited = (files: string[]): TranscriptPassage[] =>
  files.length > 0 ? [{ heading: "Edited", text: "", files, counts: "edit" }] : [];

export const proposedPlan = (plan = "") => spokenIfAny("Proposed plan", [plan]);

/** `plan` is left out when the user approved the proposed plan as it stood. */
export const approvedPlan = (plan = "The plan was approved as proposed.") =>
  spoken("Plan approved by the user", plan);

export const editedPlan = (plan: string) => spoken("Plan edited and approved by the user", plan);

/** Claude Code also records a rejection when the user carries a plan over to a new conversation. */
export const rejectedPlan: TranscriptPassage = {
  heading: "Rejected",
  text: "The plan was not approved in this conversation.",
};

export function rejected({ tool, command, files = [] }: Action): TranscriptPassage {
  const heading = "Rejected";
  if (files.length > 0) return { heading, text: "An edit of these files was not made:", files };
  if (command === undefined) return { heading, text: `A call of ${tool ?? "a tool"} was not made.` };
  // A command is given whole or not at all, since half of a secret would escape redaction.
  const text =
    command.length > LONGEST_COMMAND ? "A command was not run." : `This command was not run:\n${command}`;
  return { heading, text };
}

/** Both agents give a question as its text and options, each with a label and a description. */
export function asked(questions: unknown[]): TranscriptPassage[] {
  const optionOf = (option: unknown) =>
    `- ${[textAt(option) ?? textAt(option, "label"), textAt(option, "description")].filter(Boolean).join(": ")}`;
  const texts = questions.map((each) =>
    [textAt(each, "question") ?? textAt(each, "title") ?? "", ...listAt(each, "options").map(optionOf)].join(
      "\n",
    ),
  );
  return spokenIfAny("Question from the agent", texts);
}

/** Each answer repeats its question, which an earlier part may hold. */
export function answered(
  answers: { question?: string; answer?: string; notes?: string }[],
): TranscriptPassage[] {
  const texts = answers
    .filter(({ answer, notes }) => answer || notes)
    .map(({ question, answer, notes }) =>
      [question && `Question: ${question}`, answer && `Answer: ${answer}`, notes && `Note: ${notes}`]
        .filter(Boolean)
        .join("\n"),
    );
  return spokenIfAny("Answer from the user", texts);
}
