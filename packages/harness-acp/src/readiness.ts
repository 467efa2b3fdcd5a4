import { client } from "@agentclientprotocol/sdk";
import type { HarnessReadiness } from "@codealmanac/core";
import { explain } from "./failure.js";
import type { Agent } from "./launch/agent.js";
import { withAgent } from "./launch/connect.js";
import { openSession } from "./session.js";

const DEADLINE_SECONDS = 45;

/** An agent with no login refuses a session. A key that is wrong shows only once the model is called. */
export async function checkReadiness(agent: Agent): Promise<HarnessReadiness> {
  const signal = AbortSignal.timeout(DEADLINE_SECONDS * 1000);
  try {
    const { agentInfo } = await withAgent(agent, { signal }, (stream, cwd) =>
      client({ name: "codealmanac" }).connectWith(stream, (context) => openSession(context, cwd)),
    );
    const name = agentInfo ? `${agentInfo.title ?? agentInfo.name} ${agentInfo.version}` : agent.name;
    return { ready: true, message: `${name} opens a session` };
  } catch (error) {
    const { output, hint } = explain(agent, error);
    const late = `${agent.command} opened no session within ${DEADLINE_SECONDS} seconds`;
    return { ready: false, message: signal.aborted ? late : output, hint };
  }
}
