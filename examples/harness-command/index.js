import { runProcess } from "@codealmanac/harness-kit";

/** @returns {import("@codealmanac/core").HarnessAdapter} */
export default function createHarness({ command = "my-agent", args = [] } = {}) {
  return {
    contractVersion: 1,
    name: "command",

    async check() {
      const outcome = await runProcess(command, ["--version"], { signal: AbortSignal.timeout(20_000) });
      if (outcome.exitCode === 0) return { ready: true, message: outcome.stdout.trim() };
      return { ready: false, message: outcome.message, hint: `Check that this works: ${command} --version` };
    },

    async run({ cwd, prompt, model, env, signal }) {
      const flags = model ? ["--model", model] : [];
      // The prompt goes to stdin, because the system limits the size of an argument.
      const outcome = await runProcess(command, [...args, ...flags], { cwd, env, signal, input: prompt });
      if (outcome.status === "aborted") return { status: "cancelled", output: outcome.message };
      if (outcome.status === "exited" && outcome.exitCode === 0) {
        return { status: "succeeded", output: outcome.stdout.trim() };
      }
      return { status: "failed", output: `${outcome.message}\n${outcome.stderr}`.trim() };
    },
  };
}
