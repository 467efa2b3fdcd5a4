// A scripted stand-in for the Anthropic Messages API, for driving the real Claude Code CLI
// without a model. No dependencies; listens on 127.0.0.1 only.
//
// Each model request takes the next turn; once the script runs out the reply is "Done.".
//   { text: "..." }                             a final answer
//   { tool: "Write", input: {...} }             one tool call (may also carry `text`)
//   { tools: [{ tool, input }, ...] }           several tool calls in one reply
//   { status: 429, type?, message?, headers? }  an HTTP error
//   { hang: true }                              no answer, until the client leaves
// Any turn may add `usage` (token counts), `stopReason` and `repeat` (a count, or
// true for ever). "{{cwd}}" in any string becomes the working directory the CLI reports.
import { createServer } from "node:http";

const ERROR_TYPES = {
  400: "invalid_request_error",
  401: "authentication_error",
  403: "permission_error",
  404: "not_found_error",
  429: "rate_limit_error",
  529: "overloaded_error",
};

const textsOf = (content) =>
  typeof content === "string" ? [content] : (content ?? []).map((block) => block.text ?? "");

/** The CLI states its directory in the system prompt or in a message, depending on version. */
function findCwd(body) {
  const texts = [body.system, ...(body.messages ?? []).map((m) => m.content)].flatMap(textsOf);
  return texts.join("\n").match(/^(?: - Primary working|Working) directory: (.+)$/m)?.[1];
}

function fillCwd(turn, cwd) {
  const fill = (_key, value) => {
    if (typeof value !== "string" || !value.includes("{{cwd}}")) return value;
    if (!cwd) throw new Error("the request names no working directory for {{cwd}}");
    return value.replaceAll("{{cwd}}", () => cwd);
  };
  return JSON.parse(JSON.stringify(turn), fill);
}

function sendJson(res, status, value, headers) {
  res.writeHead(status, { "content-type": "application/json", ...headers });
  res.end(JSON.stringify(value));
}

function sendError(res, { status, type, message = "Scripted error", headers }) {
  const error = { type: type ?? ERROR_TYPES[status] ?? "api_error", message };
  sendJson(res, status, { type: "error", error }, headers);
}

function buildMessage(turn, model, serial) {
  const calls = turn.tools ?? (turn.tool ? [turn] : []);
  const content = calls.map(({ tool, input = {} }, i) => ({
    type: "tool_use",
    id: `toolu_${serial}_${i}`,
    name: tool,
    input,
  }));
  if (turn.text !== undefined) content.unshift({ type: "text", text: turn.text });
  return {
    id: `msg_${serial}`,
    type: "message",
    role: "assistant",
    model,
    content,
    stop_reason: turn.stopReason ?? (calls.length ? "tool_use" : "end_turn"),
    stop_sequence: null,
    usage: { input_tokens: 100, output_tokens: 20, ...turn.usage },
  };
}

function sendStream(res, message) {
  res.writeHead(200, { "content-type": "text/event-stream" });
  const emit = (type, data) => res.write(`event: ${type}\ndata: ${JSON.stringify({ type, ...data })}\n\n`);
  const { content, stop_reason, usage } = message;
  const opening = { ...message, content: [], stop_reason: null, usage: { ...usage, output_tokens: 1 } };
  emit("message_start", { message: opening });
  content.forEach((block, index) => {
    const [empty, delta] =
      block.type === "text"
        ? [
            { ...block, text: "" },
            { type: "text_delta", text: block.text },
          ]
        : [
            { ...block, input: {} },
            { type: "input_json_delta", partial_json: JSON.stringify(block.input) },
          ];
    emit("content_block_start", { index, content_block: empty });
    emit("content_block_delta", { index, delta });
    emit("content_block_stop", { index });
  });
  emit("message_delta", { delta: { stop_reason, stop_sequence: null }, usage });
  emit("message_stop");
  res.end();
}

/** Gives the server's URL. `onRequest` gets { path, cwd, scripted, key, body }, where `key` is the test's dummy. */
export default async function start({ turns = [] }, onRequest) {
  let count = 0;
  const queue = turns.map((turn) => ({ turn, left: turn.repeat === true ? Infinity : (turn.repeat ?? 1) }));
  const nextTurn = () => {
    const entry = queue.find(({ left }) => left > 0);
    if (!entry) return { text: "Done." };
    entry.left -= 1;
    return entry.turn;
  };

  async function handle(req, res) {
    const chunks = [];
    for await (const chunk of req) chunks.push(chunk);
    const body = JSON.parse(Buffer.concat(chunks).toString() || "{}");
    const path = req.url.split("?")[0];
    const cwd = findCwd(body);
    // Side calls (no tools and no directory, or the "Warmup" of 2.0.x) do not use up a turn.
    const warmup = textsOf(body.messages?.[0]?.content).includes("Warmup");
    const scripted = path === "/v1/messages" && !warmup && Boolean(body.tools?.length || cwd);
    const serial = ++count;
    onRequest({ path, cwd, scripted, key: req.headers["x-api-key"], body });
    if (path === "/v1/messages/count_tokens") return sendJson(res, 200, { input_tokens: 100 });
    if (path !== "/v1/messages") return sendError(res, { status: 404, message: "Not found" });

    const turn = scripted ? fillCwd(nextTurn(), cwd) : { text: "OK" };
    if (turn.hang || res.destroyed) return;
    if (turn.status) return sendError(res, turn);
    const message = buildMessage(turn, body.model, serial);
    return body.stream ? sendStream(res, message) : sendJson(res, 200, message);
  }

  const server = createServer((req, res) => {
    handle(req, res).catch((error) =>
      sendError(res, { status: 400, message: `model-server: ${error.message}` }),
    );
  });
  await new Promise((resolve, reject) => server.once("error", reject).listen(0, "127.0.0.1", resolve));
  return `http://127.0.0.1:${server.address().port}`;
}
