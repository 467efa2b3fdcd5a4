/** The source of a CommonJS ACP agent. `turn` is the body of an async function that answers the prompt. */
export const agentSource = (turn, session = "") => `
const fs = require("node:fs");
const send = (message) => console.log(JSON.stringify({ jsonrpc: "2.0", ...message }));
const update = (update) => send({ method: "session/update", params: { sessionId: "s", update } });
const say = (text, sessionUpdate = "agent_message_chunk") => update({ sessionUpdate, content: { type: "text", text } });
const waiting = new Map();
const next = (key) => new Promise((resolve) => waiting.set(key, resolve));
const options = ["allow_always", "allow_once", "reject_once"].map((kind) => ({ kind, name: kind, optionId: kind }));
async function ask(toolCall) {
  const params = { sessionId: "s", options, toolCall: { toolCallId: "t", ...toolCall } };
  send({ id: "ask", method: "session/request_permission", params });
  return (await next("ask")).outcome.optionId;
}
const seen = {};
const handlers = {
  initialize: async () => ({ protocolVersion: 1, agentInfo: { name: "scripted", version: "1.0" } }),
  "session/new": async () => { ${session}; return { sessionId: "s" }; },
  "session/set_config_option": async () => ({ configOptions: [] }),
  "session/prompt": async ({ prompt }) => { ${turn}; return { stopReason: "end_turn" }; },
};
console.log("A banner");
require("node:readline").createInterface({ input: process.stdin }).on("line", (line) => {
  const { id, method, params, result } = JSON.parse(line);
  seen[method] = params;
  if (!handlers[method]) return waiting.get(method ?? id)?.(result);
  handlers[method](params).then((result) => send({ id, result }), (error) => send({ id, error }));
});
`;
