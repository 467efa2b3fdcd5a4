import type { HarnessAdapter } from "@codealmanac/core";
import { type AcpOptions, agentFrom } from "./launch/agent.js";

/** Runs an agent that speaks the Agent Client Protocol. It is not `confined`: an agent may write without asking. */
export function createHarness(options: AcpOptions): HarnessAdapter {
  const agent = agentFrom(options);
  return {
    contractVersion: 1,
    name: agent.name,
    // The protocol's SDK loads only when it is used.
    check: async () => (await import("./readiness.js")).checkReadiness(agent),
    run: async (request) => (await import("./turn/run.js")).runTurn(agent, request),
  };
}
