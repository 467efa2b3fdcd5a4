import type { RequestPermissionRequest, SessionUpdate, ToolCallUpdate } from "@agentclientprotocol/sdk";
import type { HarnessRequest } from "@codealmanac/core";
import { isRateLimit, rateLimited } from "../failure.js";
import type { Agent } from "../launch/agent.js";
import { choose, objectionTo } from "./permission.js";

/** The kinds of call by which an agent does not write its pages. */
const READING = ["read", "search", "execute", "fetch"];

/** One retry may ride out a brief limit. An agent's own patience lasts for minutes. */
const LAST_ATTEMPT = 2;

/** Follows a turn and answers its questions. `giveUp` is aborted, with the failure, when a rate limit persists or the money is spent. */
export function observeTurn(agent: Agent, request: HarnessRequest, giveUp: AbortController) {
  const calls = new Map<string, ToolCallUpdate>();
  const refusals = new Set<string>();
  let editsDenied = false;
  let words = "";
  let costUsd: number | undefined;

  /** Updates and permission requests carry only what has changed. */
  function merge(update: ToolCallUpdate): ToolCallUpdate {
    const known = calls.get(update.toolCallId);
    const call = {
      toolCallId: update.toolCallId,
      kind: update.kind ?? known?.kind,
      title: update.title ?? known?.title,
      locations: update.locations ?? known?.locations,
      content: update.content ?? known?.content,
    };
    calls.set(call.toolCallId, call);
    // The last words are those after the last call began.
    if (!known) words = "";
    if (call.title && call.title !== known?.title) request.onProgress?.(call.title);
    return call;
  }

  function onThought(thought: string) {
    const retry = agent.retryIn?.(thought);
    if (!retry) return;
    request.onProgress?.(thought);
    if (retry.attempt >= LAST_ATTEMPT && isRateLimit(retry.cause))
      giveUp.abort(rateLimited(`${agent.name} is rate-limited: ${retry.cause}`));
  }

  return {
    onUpdate(update: SessionUpdate) {
      const kind = update.sessionUpdate;
      if (kind === "tool_call" || kind === "tool_call_update") merge(update);
      if (kind === "agent_message_chunk" && update.content.type === "text") words += update.content.text;
      if (kind === "agent_thought_chunk" && update.content.type === "text") onThought(update.content.text);
      // Zero is what an agent reports when it knows no prices.
      if (kind === "usage_update" && update.cost?.currency === "USD" && update.cost.amount > 0) {
        costUsd = update.cost.amount;
        if (costUsd > (request.maxCostUsd ?? costUsd)) {
          giveUp.abort({
            output: `${agent.name} passed the cost limit of $${request.maxCostUsd}`,
            reason: "budget",
          });
        }
      }
    },
    onPermission({ toolCall, options }: RequestPermissionRequest) {
      if (request.signal.aborted || giveUp.signal.aborted) return choose(options);
      const call = merge(toolCall);
      const objection = objectionTo(call, request);
      const answer = choose(options, objection ? "reject_once" : "allow_once");
      if (objection) refusals.add(objection);
      else if (answer.outcome.outcome === "cancelled")
        refusals.add("refused an edit that could not be allowed just once");
      if (objection || answer.outcome.outcome === "cancelled")
        editsDenied ||= !READING.includes(call.kind ?? "");
      return answer;
    },
    words: () => words.trim(),
    report: () => ({
      ...(costUsd !== undefined && { costUsd }),
      ...(refusals.size > 0 && !editsDenied && { editsDenied }),
      warnings: [...refusals].map((message) => ({ code: "tool-denied", message })),
    }),
  };
}
