import { test } from "node:test";
import { conformanceChecks } from "@codealmanac/harness-kit";
import createHarness from "./index.js";

// Each scenario puts a small script in the agent's place, so no model is called.
const checks = conformanceChecks({
  working: ({ program }) => createHarness({ command: program('console.log("Done.")') }),
  missing: ({ missingProgram }) => createHarness({ command: missingProgram }),
  recording({ program, promptFile }) {
    const script = `process.stdin.pipe(require("node:fs").createWriteStream(${JSON.stringify(promptFile)}))`;
    return createHarness({ command: program(script) });
  },
  hanging: ({ program, hang }) => createHarness({ command: program(hang) }),
  failing: ({ program }) => createHarness({ command: program("process.exit(1)") }),
});

for (const { name, skip, run } of checks) test(name, { skip }, run);
