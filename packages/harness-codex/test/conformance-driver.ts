// Runs the conformance checks on the real `codex`. The end-to-end tests bundle it and start it in their namespace.
import { conformanceChecks } from "@codealmanac/harness-kit";
import createHarness from "../src/index.js";

const standIn = JSON.parse(process.argv[2]);
const codex = (config = {}) => createHarness({ config: { ...standIn, ...config } });

const checks = conformanceChecks({
  working: () => codex(),
  missing: (stage) => createHarness({ command: stage.missingProgram }),
  // Codex takes no prompt of that size, so only a clear refusal passes.
  recording: () => codex(),
  // A command in the sandbox could not note its pids, so what hangs is an MCP server that Codex waits for.
  hanging: (stage) => codex({ "mcp_servers.hang": { command: stage.program(stage.hang), required: true } }),
  failing: () => codex({ model_provider: "undefined" }),
});

for (const { name, run } of checks) {
  await run();
  process.stdout.write(`passed: ${name}\n`);
}
