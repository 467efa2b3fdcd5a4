import { type Calls, createCalls } from "./calls.js";
import { itemPassages, mayBeOutcome, questionPassages, replyPassages, toolPassages } from "./codex-tools.js";
import { asked, speech } from "./passages.js";
import { pictureMarker } from "./pictures.js";
import {
  type Format,
  holding,
  idAt,
  listAt,
  numberAt,
  type TranscriptEntry,
  type TranscriptHead,
  textAt,
  textsOf,
  valueAt,
} from "./record.js";

const ENVIRONMENT = "<environment_context>";

/** How Codex's own messages begin, and those that it relays from other agents and from hooks. */
const INJECTED = [
  /^<(environment_context|user_instructions|user_shell_command|turn_aborted|skill|goal_context)>/,
  /^<(subagent_notification|hook_prompt|codex_delegation|codex_internal_context)[\s>]/,
  /^# AGENTS\.md instructions/,
];
const SPEAKERS = new Map<unknown, "User" | "Agent">([
  ["UserMessage", "User"],
  ["AgentMessage", "Agent"],
  ["user_message", "User"],
  ["agent_message", "Agent"],
  ["user", "User"],
  ["assistant", "Agent"],
]);

const isLandmark = holding("turn_context", "session_meta", "thread_rolled_back");
const isDecision = holding(
  "Plan",
  "FileChange",
  "declined",
  "function_call",
  "custom_tool_call",
  "verified_answer",
);

function formatOf(
  speaks: Format["speaks"],
  entryOf: (record: unknown, calls: Calls) => TranscriptEntry | undefined,
): Format {
  return {
    speaks,
    matters: (line) =>
      speaks(line) ||
      isLandmark(line) ||
      isDecision(line) ||
      mayBeOutcome(line) ||
      line.includes(ENVIRONMENT),
    createReader() {
      const calls = createCalls();
      return (record) => {
        const entry = landmarkOf(record) ?? entryOf(record, calls);
        return entry && { ...entry, ordinal: numberAt(record, "ordinal") };
      };
    },
  };
}

/** Today's rollouts hold the clean conversation as completed items. Only questions and answers lie outside them. */
const paginated = formatOf(holding("UserMessage", "AgentMessage"), (record, calls) => {
  const payload = valueAt(record, "payload");
  if (textAt(payload, "type") === "item_completed") return itemOf(valueAt(payload, "item"));
  return { passages: questionPassages(payload, calls), needsEarlierLine: true };
});

/** Legacy rollouts hold speech as events, and edits only as the output of a tool. */
const legacy = formatOf(holding("user_message", "agent_message"), (record, calls) => {
  const payload = valueAt(record, "payload");
  const type = textAt(payload, "type");
  if (textAt(record, "type") !== "event_msg") {
    // Another agent's message is left out, but a rollback counts it as a turn.
    return type === "agent_message" ? { startsTurn: true } : toolOf(payload, calls);
  }
  if (textAt(payload, "item", "type") === "Plan") return itemOf(valueAt(payload, "item"));
  const pictures = [...listAt(payload, "images"), ...listAt(payload, "local_images")];
  return said(type, valueAt(payload, "message"), { pictures });
});

/** The first rollouts hold the model's items with no envelope. */
const bare = formatOf(holding("message"), (item, calls) => {
  return environmentOf(item) ?? said(valueAt(item, "role"), valueAt(item, "content")) ?? toolOf(item, calls);
});

export function codexHead(record: unknown): TranscriptHead | undefined {
  const wrapped = textAt(record, "type") === "session_meta";
  if (!wrapped && valueAt(record, "instructions") === undefined) return undefined;
  const meta = wrapped ? valueAt(record, "payload") : record;
  const id = idAt(meta, "id");
  if (!id) return undefined;
  const enveloped = textAt(meta, "history_mode") === "paginated" ? paginated : legacy;
  return {
    id,
    agent: "codex",
    cwd: textAt(meta, "cwd"),
    forkedFrom: textAt(meta, "forked_from_id"),
    sidechain: ["subagent", "internal"].some((kind) => valueAt(meta, "source", kind) !== undefined),
    format: wrapped ? enveloped : bare,
  };
}

/** A line that holds no speech, but bears on other lines. */
function landmarkOf(record: unknown): TranscriptEntry | undefined {
  const [type, payload] = [textAt(record, "type"), valueAt(record, "payload")];
  if (type === "turn_context") return { cwd: textAt(payload, "cwd") };
  if (type === "session_meta") return beginningOf(payload, numberAt(record, "ordinal"));
  if (textAt(payload, "type") !== "thread_rolled_back") return environmentOf(payload);
  return { takesBack: { turns: numberAt(payload, "num_turns") ?? 0 } };
}

/**
 * A legacy fork copies its history, whereas a paginated one names a `history_base`. A thread that is reverted goes
 * on in a new file, whose ordinals start again at the first line that was taken back.
 */
function beginningOf(meta: unknown, ordinal: number | undefined): TranscriptEntry {
  const copiedFrom = valueAt(meta, "history_base") ? undefined : textAt(meta, "forked_from_id");
  const takesBack = ordinal === undefined ? undefined : { fromOrdinal: ordinal };
  return { firstSaidIn: copiedFrom ?? textAt(meta, "id"), takesBack };
}

const itemOf = (item: unknown): TranscriptEntry =>
  said(valueAt(item, "type"), valueAt(item, "content"), { questions: listAt(item, "questions") }) ?? {
    passages: itemPassages(item),
  };

const toolOf = (item: unknown, calls: Calls): TranscriptEntry => ({
  passages: toolPassages(item, calls),
  needsEarlierLine: true,
});

function said(
  kind: unknown,
  content: unknown,
  { questions = [], pictures }: { questions?: unknown[]; pictures?: unknown[] } = {},
): TranscriptEntry | undefined {
  const speaker = SPEAKERS.get(kind);
  if (!speaker) return undefined;
  const texts = textsOf(content).filter(
    (text) => !INJECTED.some((beginning) => beginning.test(text.trimStart())),
  );
  if (speaker === "Agent") return { passages: [...speech(speaker, texts), ...asked(questions)] };
  const shown = [...texts, ...pictureMarker(content, pictures)];
  return { passages: replyPassages(texts.join("")) ?? speech(speaker, shown), startsTurn: shown.length > 0 };
}

function environmentOf(item: unknown): TranscriptEntry | undefined {
  if (textAt(item, "role") !== "user") return undefined;
  const context = textsOf(valueAt(item, "content")).find((text) => text.startsWith(ENVIRONMENT));
  const cwd = context?.match(/(?:<cwd>|Current working directory: )([^<\n]+)/)?.[1];
  return cwd ? { cwd } : undefined;
}
