import * as acp from "@agentclientprotocol/sdk";
import { AlmanacError } from "@codealmanac/core";

const { initialize, session } = acp.methods.agent;

/** Opens a session, which calls no model. We offer neither `fs` nor a terminal: they would guard nothing. */
export async function openSession(context: acp.ClientContext, cwd: string) {
  const { protocolVersion, agentInfo } = await context.request(initialize, {
    protocolVersion: acp.PROTOCOL_VERSION,
    clientCapabilities: {},
  });
  if (protocolVersion !== acp.PROTOCOL_VERSION) {
    const message = `the agent speaks version ${protocolVersion} of the Agent Client Protocol, not ${acp.PROTOCOL_VERSION}`;
    throw new AlmanacError("harness-not-ready", message, { hint: "Update the agent and codealmanac." });
  }
  return { ...(await context.request(session.new, { cwd, mcpServers: [] })), agentInfo };
}

export async function chooseModel(context: acp.ClientContext, opened: acp.NewSessionResponse, model: string) {
  const option = opened.configOptions?.find(({ category }) => category === "model");
  if (!option) {
    throw new AlmanacError(
      "harness-failed",
      `the agent offers no choice of model, so it cannot use ${model}`,
      {
        hint: "Leave the model out, and choose it in the harness's `args` or the agent's own settings.",
      },
    );
  }
  const { sessionId } = opened;
  await context.request(session.setConfigOption, { sessionId, configId: option.id, value: model });
}
