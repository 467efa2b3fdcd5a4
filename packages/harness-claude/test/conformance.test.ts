import { testConformance } from "../../harness-kit/test/subjects.js";
import { ClaudeCliHarnessAdapter } from "../src/index.js";
import { recorded } from "./fake-claude.js";

function replay(name) {
  const { stdout, exitCode } = recorded(name);
  return `process.stdout.write(${JSON.stringify(stdout)}); process.exitCode = ${exitCode};`;
}

/** A `claude` that is logged in, and runs `act` once it has its `prompt`. */
const claude = ({ program }, act) =>
  new ClaudeCliHarnessAdapter({
    command: program(`
      const fs = require("node:fs");
      if (process.argv.includes("--version")) { ${replay("version")} }
      else if (process.argv.includes("auth")) { ${replay("auth-status-api-key")} }
      else { const prompt = fs.readFileSync(0); ${act} }`),
  });

testConformance({
  working: (stage) => claude(stage, replay("json-success")),
  missing: (stage) => new ClaudeCliHarnessAdapter({ command: stage.missingProgram }),
  recording: (stage) =>
    claude(stage, `fs.writeFileSync(${JSON.stringify(stage.promptFile)}, prompt); ${replay("json-success")}`),
  hanging: (stage) => claude(stage, stage.hang),
  failing: (stage) => claude(stage, replay("json-401")),
});
