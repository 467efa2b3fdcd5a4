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

const ENVIRONMENT = "<environment_context>";
const INJECTED = /^(<(environment_context|user_instructions|user_shell_command)>|# AGENTS\.md instructions)/;
const PATCHED = "Success. Updated the following files:";
const SPEAKERS = new Map<unknown, TranscriptEntry["speaker"]>([
  ["UserMessage", "User"],
  ["AgentMessage", "Agent"],
  ["user_message", "User"],
  ["agent_message", "Agent"],
  ["user", "User"],
  ["assistant", "Agent"],
]);

const isTurnContext = holding("turn_context");
const moves = (line: Buffer) => isTurnContext(line) || line.includes(ENVIRONMENT);

function formatOf(speaks: Format["speaks"], edits: Format["matters"], entry: Format["entry"]): Format {
  return { matters: (line) => speaks(line) || edits(line) || moves(line), moves, speaks, entry };
}

/** Today's rollouts hold the clean conversation as completed items. */
const paginated = formatOf(holding("UserMessage", "AgentMessage"), holding("FileChange"), (record) => {
  if (textAt(record, "payload", "type") !== "item_completed") return moveOf(record);
  const item = valueAt(record, "payload", "item");
  if (textAt(item, "type") !== "FileChange") return said(valueAt(item, "type"), valueAt(item, "content"));
  if (textAt(item, "status") !== "completed") return undefined;
  const changes = Object.entries(valueAt(item, "changes") ?? {});
  return { edited: changes.map(([path, change]) => textAt(change, "move_path") ?? path) };
});

const isPatched = (line: Buffer) => line.includes(PATCHED);

/** Legacy rollouts hold speech as events, and edits only as the output of a tool. */
const legacy = formatOf(holding("user_message", "agent_message"), isPatched, (record) => {
  const payload = valueAt(record, "payload");
  if (textAt(record, "type") !== "event_msg") return moveOf(record) ?? patchOf(payload);
  return said(valueAt(payload, "type"), valueAt(payload, "message"));
});

/** The first rollouts hold the model's items with no envelope. */
const bare = formatOf(holding("message"), isPatched, (item) => {
  return environmentOf(item) ?? patchOf(item) ?? said(valueAt(item, "role"), valueAt(item, "content"));
});

export function codexHead(record: unknown): TranscriptHead | undefined {
  const wrapped = textAt(record, "type") === "session_meta";
  if (!wrapped && valueAt(record, "instructions") === undefined) return undefined;
  const meta = wrapped ? valueAt(record, "payload") : record;
  const id = idAt(meta, "id");
  if (!id) return undefined;
  const enveloped = textAt(meta, "history_mode") === "paginated" ? paginated : legacy;
  const sidechain = valueAt(meta, "source", "subagent") !== undefined;
  return { id, agent: "codex", cwd: textAt(meta, "cwd"), sidechain, format: wrapped ? enveloped : bare };
}

function said(kind: unknown, content: unknown): TranscriptEntry | undefined {
  const speaker = SPEAKERS.get(kind);
  const texts = textsOf(content).filter((text) => !INJECTED.test(text));
  return speaker && { speaker, text: texts.join("\n\n") };
}

function moveOf(record: unknown): TranscriptEntry | undefined {
  const payload = valueAt(record, "payload");
  return textAt(record, "type") === "turn_context" ? { cwd: textAt(payload, "cwd") } : environmentOf(payload);
}

function environmentOf(item: unknown): TranscriptEntry | undefined {
  if (textAt(item, "role") !== "user") return undefined;
  const context = textsOf(valueAt(item, "content")).find((text) => text.startsWith(ENVIRONMENT));
  const cwd = context?.match(/(?:<cwd>|Current working directory: )([^<\n]+)/)?.[1];
  return cwd ? { cwd } : undefined;
}

function patchOf(item: unknown): TranscriptEntry | undefined {
  // The output is often JSON inside a string, with its newlines escaped once more.
  const output = textAt(item, "output")?.replaceAll("\\n", "\n");
  const files = output?.match(
    /(?:^|"output":"|Output:\n)Success\. Updated the following files:\n((?:[AMD] .+\n?)+)/,
  );
  return files?.[1] ? { edited: files[1].match(/(?<=^[AMD] ).+/gm) ?? [] } : undefined;
}
