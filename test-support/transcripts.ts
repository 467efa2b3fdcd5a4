// Records in the shapes that Claude Code and Codex write, cut down to the fields that matter.

export const jsonl = (records) => records.map((record) => `${JSON.stringify(record)}\n`).join("");

/** Builds a Claude Code transcript. Each line hangs from the one before it, unless it names a `parentUuid`. */
export function claudeTranscript(sessionId, cwd, records = []) {
  function add(fields) {
    const links = { parentUuid: records.at(-1)?.uuid ?? null, uuid: `${sessionId}-${records.length}` };
    records.push({ ...links, sessionId, cwd, timestamp: new Date().toISOString(), ...fields });
    return records.at(-1).uuid;
  }
  const user = (content, more = {}) => add({ type: "user", message: { role: "user", content }, ...more });
  const agent = (content, more = {}) =>
    add({ type: "assistant", message: { role: "assistant", content }, ...more });
  return {
    records,
    add,
    user,
    agent,
    call: (id, name, input = {}) => agent([{ type: "tool_use", id, name, input }]),
    result: (id, block, more = {}) => user([{ type: "tool_result", tool_use_id: id, ...block }], more),
    queued: (prompt, more = {}) =>
      add({ type: "attachment", attachment: { type: "queued_command", prompt, ...more } }),
    fork: (id, more = {}) =>
      claudeTranscript(
        id,
        cwd,
        records.map((record) => ({ ...record, sessionId: id, ...more })),
      ),
  };
}

const event = (payload) => ({ type: "event_msg", payload });

export const codex = {
  meta: (id, cwd, more = {}) => ({ type: "session_meta", payload: { id, cwd, ...more } }),
  user: (message) => event({ type: "user_message", message }),
  agent: (message) => event({ type: "agent_message", message }),
  rollback: (num_turns) => event({ type: "thread_rolled_back", num_turns }),
  item: (item) => event({ type: "item_completed", item }),
  userItem: (text) => codex.item({ type: "UserMessage", content: [{ text }] }),
  agentItem: (text) => codex.item({ type: "AgentMessage", content: [{ text }] }),
  response: (payload) => ({ type: "response_item", payload }),
  numbered: (records, first = 0) => records.map((record, at) => ({ ordinal: first + at, ...record })),
  threadId: (number) => `01a2ae9e-0000-7000-8000-${String(number).padStart(12, "0")}`,
};

/** A Zstandard frame of one block that is stored as it is (RFC 8878), since Node 20 cannot compress. */
export function zstdFrame(text) {
  const bytes = Buffer.from(text);
  const header = Buffer.from([0x28, 0xb5, 0x2f, 0xfd, 0, 0x58, 0, 0, 0]);
  header.writeUIntLE(bytes.length * 8 + 1, 6, 3);
  return Buffer.concat([header, bytes]);
}
