import { conformanceChecks } from "@codealmanac/harness-kit";
import { test } from "vitest";
import createHarness from "../src/index.js";
import { agentSource } from "./agent.js";

const playing = (program, turn) => createHarness({ command: program(agentSource(turn)) });

const checks = conformanceChecks({
  working: ({ program }) => playing(program, `say("Done.")`),
  missing: ({ missingProgram }) => createHarness({ command: missingProgram }),
  recording: ({ program, promptFile }) =>
    playing(program, `fs.writeFileSync(${JSON.stringify(promptFile)}, prompt[0].text)`),
  hanging: ({ program, hang }) => playing(program, `${hang}; await next("never")`),
  failing: ({ program }) => playing(program, "process.exit(1)"),
});

for (const { name, run } of checks) test(name, { timeout: 60_000 }, run);
