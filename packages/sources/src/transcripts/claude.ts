import {
  type Format,
  holding,
  idAt,
  type TranscriptEntry,
  type TranscriptHead,
  textAt,
  textsOf,
  valueAt,
} from "./record.js";

const NOT_SAID = ["isSidechain", "isMeta", "isCompactSummary", "isApiErrorMessage"];
const INJECTED =
  /^<(system-reminder|local-command-\w+|bash-\w+|ide_\w+|task-notification|[\w-]+-hook)>|^\[Request interrupted/;

const isMessage = holding("user", "assistant", "queued_command");
const isToolResult = holding("tool_result");
const isEdit = holding("structuredPatch", "notebook_path");

const format: Format = {
  matters: (line) => (isToolResult(line) ? isEdit(line) : isMessage(line)),
  moves: () => false,
  speaks: (line) => isMessage(line) && !isToolResult(line),
  entry(record) {
    if (NOT_SAID.some((flag) => valueAt(record, flag) === true)) return undefined;
    const entry = entryOf(record);
    return entry && { ...entry, cwd: textAt(record, "cwd") };
  },
};

export function claudeHead(record: unknown): TranscriptHead | undefined {
  const [id, cwd] = [idAt(record, "sessionId"), textAt(record, "cwd")];
  if (!id || !cwd) return undefined;
  return { id, agent: "claude", cwd, sidechain: valueAt(record, "isSidechain") === true, format };
}

function entryOf(record: unknown): TranscriptEntry | undefined {
  const type = textAt(record, "type");
  const content = valueAt(record, "message", "content");
  if (type === "assistant" && textAt(record, "message", "model") !== "<synthetic>") {
    return { speaker: "Agent", text: textsOf(content).join("\n\n") };
  }
  // What a person types while the agent is working is recorded as an attachment.
  if (type === "attachment" && textAt(record, "attachment", "type") === "queued_command") {
    return typed(valueAt(record, "attachment", "prompt"));
  }
  if (type !== "user") return undefined;
  const result = valueAt(record, "toolUseResult");
  return result === undefined ? typed(content) : { edited: editedBy(result) };
}

/** Taken from the result, since a call may have been refused. */
function editedBy(result: unknown): string[] {
  const patched = valueAt(result, "structuredPatch") !== undefined;
  const path = textAt(result, patched ? "filePath" : "notebook_path");
  return path ? [path] : [];
}

function typed(content: unknown): TranscriptEntry {
  const texts = textsOf(content)
    .map((text) => withoutReminders(text).trim())
    .filter((text) => !INJECTED.test(text))
    .map((text) => (text.startsWith("<command-") ? commandOf(text) : text));
  return { speaker: "User", text: texts.join("\n\n") };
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
