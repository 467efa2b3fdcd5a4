import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { type ProcessOptions, type ProcessOutcome, runProcess } from "@codealmanac/harness-kit";
import { readUserSettings } from "./settings.js";

const ISOLATION = {
  // Otherwise an `@path` in the prompt attaches that file, from anywhere on the disk.
  CLAUDE_CODE_DISABLE_ATTACHMENTS: "1",
  CLAUDE_CODE_DISABLE_AUTO_MEMORY: "1",
};

export const INSTALL_HINT = "Install Claude Code with: npm install -g @anthropic-ai/claude-code";

/**
 * Starts Claude Code with the login and model from the user's settings, which the isolation flags would drop.
 * `args` is given the flags that pass them on.
 */
export async function launch(
  command: string,
  args: (settings: string[]) => string[],
  options: ProcessOptions,
): Promise<ProcessOutcome> {
  const inherited = { ...process.env, ...options.env };
  const imposed = { ...options.env, ...ISOLATION };
  const env = {
    ...imposed,
    // By default even a rejected key is tried again for three minutes.
    CLAUDE_CODE_MAX_RETRIES: inherited.CLAUDE_CODE_MAX_RETRIES ?? "4",
    // Some releases refuse to start inside another session.
    CLAUDECODE: undefined,
  };
  const start = (flags: string[]) => runProcess(command, args(flags), { ...options, env });

  const settings = await readUserSettings(inherited);
  if (Object.keys(settings).length === 0) return start([]);
  // A variable in the settings wins over the environment.
  for (const name of Object.keys(imposed)) delete settings.env?.[name];

  // In a file, because any user of the machine can read an argument.
  const folder = await mkdtemp(join(tmpdir(), "codealmanac-claude-"));
  try {
    const file = join(folder, "settings.json");
    await writeFile(file, JSON.stringify(settings), { mode: 0o600 });
    return await start(["--settings", file]);
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}
