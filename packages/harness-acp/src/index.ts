export { createHarness as default } from "./adapter.js";
export type { AcpOptions } from "./launch/agent.js";
