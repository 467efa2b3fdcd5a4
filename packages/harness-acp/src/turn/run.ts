import * as acp from "@agentclientprotocol/sdk";
import type { HarnessRequest, HarnessResult } from "@codealmanac/core";
import { explain } from "../failure.js";
import type { Agent } from "../launch/agent.js";
import { withAgent } from "../launch/connect.js";
import { chooseModel, openSession } from "../session.js";
import { observeTurn } from "./observe.js";

const { agent: toAgent, client: toClient } = acp.methods;

/** Sends the prompt as one turn of a new session. */
export async function runTurn(agent: Agent, request: HarnessRequest): Promise<HarnessResult> {
  const { cwd, env, model, prompt } = request;
  const giveUp = new AbortController();
  const signal = AbortSignal.any([request.signal, giveUp.signal]);
  const turn = observeTurn(agent, request, giveUp);
  const client = acp
    .client({ name: "codealmanac" })
    .onNotification(toClient.session.update, ({ params }) => turn.onUpdate(params.update))
    .onRequest(toClient.session.requestPermission, ({ params }) => turn.onPermission(params));

  async function ask(context: acp.ClientContext) {
    const opened = await openSession(context, cwd);
    if (model && !agent.takesModel) await chooseModel(context, opened, model);
    signal.throwIfAborted();
    const { sessionId } = opened;
    // If the agent is past hearing it, the end of its tree does the same job.
    const cancel = () => void context.notify(toAgent.session.cancel, { sessionId }).catch(() => {});
    signal.addEventListener("abort", cancel);
    return context
      .request(toAgent.session.prompt, { sessionId, prompt: [{ type: "text", text: prompt }] })
      .finally(() => signal.removeEventListener("abort", cancel));
  }

  async function conclude(): Promise<HarnessResult> {
    const [answer] = await Promise.allSettled([
      withAgent(agent, { cwd, env, model, signal }, (stream) => client.connectWith(stream, ask)),
    ]);
    if (request.signal.aborted) return { status: "cancelled", output: `${agent.name} was stopped` };
    if (giveUp.signal.aborted) return { status: "failed", ...giveUp.signal.reason };
    if (answer.status === "rejected") return { status: "failed", ...explain(agent, answer.reason) };
    const [stopReason, words] = [answer.value?.stopReason, turn.words()];
    if (stopReason === "end_turn") return { status: "succeeded", output: words };
    const output = `${agent.name} stopped before it was done (${stopReason ?? "no reason given"})`;
    return { status: "failed", output: words ? `${output}: ${words}` : output };
  }

  return { ...(await conclude()), ...turn.report() };
}
