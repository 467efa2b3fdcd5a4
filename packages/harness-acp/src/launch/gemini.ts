import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import type { Preset } from "./preset.js";

/** It outranks `tools.allowed` in the user's settings, which would skip the question. */
const POLICY = `[[rule]]
toolName = ["write_file", "replace", "run_shell_command"]
decision = "ask_user"
priority = 999

[[rule]]
toolName = ["google_web_search", "web_fetch"]
decision = "deny"
priority = 999
`;

export const gemini: Preset = {
  installHint: "Install Gemini CLI: npm install -g @google/gemini-cli",
  loginHint: "Run `gemini` to log in, or check GEMINI_API_KEY.",
  takesModel: true,
  async prepare({ folder, model }) {
    const policy = join(folder, "policy.toml");
    await writeFile(policy, POLICY);
    const args = ["--acp", "--approval-mode", "default", "--policy", policy];
    return { args: model ? [...args, `--model=${model}`] : args };
  },
  retryIn(thought) {
    const [, attempt, cause] = /^\[Retry (\d+)\/\d+\] (.*)\. Retrying in \d+s/s.exec(thought) ?? [];
    return cause ? { attempt: Number(attempt), cause } : undefined;
  },
};
