import { type Calls, createCalls } from "./calls.js";
import { callPassages, resultPassages } from "./claude-tools.js";
import { approvedPlan, speech, type TranscriptPassage } from "./passages.js";
import { pictureMarker } from "./pictures.js";
import {
  type Format,
  holding,
  idAt,
  listAt,
  type TranscriptEntry,
  type TranscriptHead,
  textAt,
  textsOf,
  valueAt,
} from "./record.js";

const NOT_SAID = ["isMeta", "isCompactSummary", "isApiErrorMessage"];

/** How Claude Code's own messages begin, and those that it relays from other agents and from hooks. */
const INJECTED = [
  /^<(system-reminder|local-command-\w+|bash-\w+|ide_\w+|task-notification|[\w-]+-hook)[\s>]/,
  /^<((teammate|cross-session|agent)-message[\s>]|channel source=)/,
  /^(\[Request interrupted|Another Claude session sent a message|\w+ hook feedback:)/,
];

const isMessage = holding("user", "assistant", "queued_command");
const isToolResult = holding("tool_result");
const isLinked = holding("uuid");

const format: Format = {
  matters: (line) => isLinked(line) || isMessage(line),
  speaks: (line) => isMessage(line) && !isToolResult(line),
  createReader() {
    const calls = createCalls();
    return (record) => {
      if (valueAt(record, "isSidechain") === true) return undefined;
      const isSaid = !NOT_SAID.some((flag) => valueAt(record, flag) === true);
      const entry = isSaid ? entryOf(record, calls) : undefined;
      return Object.assign(linksOf(record), entry, { cwd: entry && textAt(record, "cwd") });
    };
  },
};

export function claudeHead(record: unknown): TranscriptHead | undefined {
  const [id, cwd] = [idAt(record, "sessionId"), textAt(record, "cwd")];
  if (!id || !cwd) return undefined;
  const forkedFrom = textAt(record, "forkedFrom", "sessionId");
  return { id, agent: "claude", cwd, forkedFrom, sidechain: valueAt(record, "isSidechain") === true, format };
}

function linksOf(record: unknown): TranscriptEntry {
  const id = textAt(record, "uuid");
  if (!id) return {};
  // A compaction has no parent, yet takes nothing back. What follows it may hang from the last line that it kept.
  if (textAt(record, "subtype") === "compact_boundary") {
    return { ids: [id, textAt(record, "compactMetadata", "preservedSegment", "tailUuid") ?? id] };
  }
  const parent = valueAt(record, "parentUuid") === null ? null : textAt(record, "parentUuid");
  return { ids: [id], parent, lastingId: textAt(record, "forkedFrom", "messageUuid") ?? id };
}

function entryOf(record: unknown, calls: Calls): TranscriptEntry | undefined {
  const type = textAt(record, "type");
  const content = valueAt(record, "message", "content");
  const blocks = (kind: string) => listAt(content).filter((block) => textAt(block, "type") === kind);
  if (type === "assistant" && textAt(record, "message", "model") !== "<synthetic>") {
    const asked = blocks("tool_use").flatMap((block) => callPassages(block, calls));
    return { passages: [...speech("Agent", textsOf(content)), ...asked] };
  }
  // What a person types while the agent is working is recorded as an attachment.
  if (type === "attachment" && textAt(record, "attachment", "type") === "queued_command") {
    return promptOf(valueAt(record, "attachment"), valueAt(record, "attachment", "prompt"));
  }
  if (type !== "user") return undefined;
  const results = blocks("tool_result");
  if (results.length === 0 && valueAt(record, "toolUseResult") === undefined) {
    // Approving a plan and clearing the context starts a new conversation, whose first message holds the plan.
    const plan = textAt(record, "planContent");
    if (!plan) return promptOf(record, content);
    return { passages: [approvedPlan(plan), ...typed(textAt(record, "planFeedback"))], startsTurn: true };
  }
  const outcomes = results.flatMap((block) => resultPassages(block, record, calls));
  return {
    passages: [...outcomes, ...typedOnAllowing(record, content)],
    isResult: true,
    needsEarlierLine: true,
  };
}

/** Newer releases say who sent a message. In older ones only its beginning tells. */
function promptOf(message: unknown, content: unknown): TranscriptEntry {
  const isPerson =
    (textAt(message, "origin", "kind") ?? "human") === "human" &&
    textAt(message, "commandMode") !== "task-notification" &&
    valueAt(message, "isMeta") !== true;
  const passages = isPerson ? typed(content) : [];
  return { passages, startsTurn: passages.length > 0 };
}

/** What the user adds to a "Yes" lies beside the tool's result. So do some words of Claude Code's own. */
function typedOnAllowing(record: unknown, content: unknown): TranscriptPassage[] {
  const wasAsked = textAt(record, "permissionDecision", "source")?.startsWith("user") ?? true;
  return wasAsked ? typed(content).filter(({ text }) => text !== "Tool loaded.") : [];
}

function typed(content: unknown): TranscriptPassage[] {
  const texts = textsOf(content)
    .map((text) => withoutReminders(text).trim())
    .filter((text) => !INJECTED.some((beginning) => beginning.test(text)))
    .map((text) => (text.startsWith("<command-") ? commandOf(text) : text));
  return speech("User", [...texts, ...pictureMarker(content)]);
}

function withoutReminders(text: string): string {
  const [first, ...rest] = text.split("<system-reminder>");
  const close = "</system-reminder>";
  const after = (piece: string) =>
    piece.includes(close) ? piece.slice(piece.indexOf(close) + close.length) : `<system-reminder>${piece}`;
  return first + rest.map(after).join("");
}

/** A slash command says something only through its arguments. */
function commandOf(text: string): string {
  const inside = (tag: string) => text.split(`<${tag}>`)[1]?.split(`</${tag}>`)[0]?.trim() ?? "";
  return inside("command-args") && `${inside("command-name")} ${inside("command-args")}`;
}
