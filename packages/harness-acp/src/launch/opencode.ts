import { existsSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { AlmanacError } from "@codealmanac/core";
import * as z from "zod";
import type { Preset } from "./preset.js";

const PERMISSIONS = { edit: "ask", bash: "ask", webfetch: "deny", task: "deny", external_directory: "deny" };

const Table = z.record(z.string(), z.unknown());
const Permitted = z.looseObject({ permission: z.union([z.string(), Table]).optional() });
const Config = Permitted.extend({
  experimental: Table.optional(),
  agent: z.record(z.string(), Permitted).optional(),
});

export const opencode: Preset = {
  installHint: "Install OpenCode: npm install -g opencode-ai",
  loginHint: "Run `opencode auth login`, or check the provider's API key.",
  async prepare({ env }) {
    const own = readConfig(env.OPENCODE_CONFIG_CONTENT || "{}");
    // An agent's permissions outrank the general ones, and `build` is the default agent.
    const agents = Object.entries({ build: {}, ...own.agent });
    const config = {
      ...restrict(own),
      agent: Object.fromEntries(agents.map(([name, agent]) => [name, restrict(agent)])),
      // Otherwise one refusal ends the turn, in silence.
      experimental: { ...own.experimental, continue_loop_on_deny: true },
    };
    return {
      args: ["acp"],
      // A repository's own opencode.json could allow everything again.
      env: { OPENCODE_DISABLE_PROJECT_CONFIG: "1", OPENCODE_CONFIG_CONTENT: JSON.stringify(config) },
    };
  },
  litter: projectIdFiles,
};

/** OpenCode notes its id for a project in the nearest `.git`. */
function projectIdFiles(folder: string): string[] {
  const git = join(folder, ".git");
  if (!existsSync(git)) return dirname(folder) === folder ? [] : projectIdFiles(dirname(folder));
  return statSync(git).isDirectory() ? [join(git, "opencode")] : [];
}

/** The last rule that matches wins, so ours go last. */
function restrict({ permission = {}, ...rest }: z.infer<typeof Permitted>) {
  const rules = Object.entries(typeof permission === "string" ? { "*": permission } : permission);
  const kept = rules.filter(([tool]) => !(tool in PERMISSIONS));
  return { ...rest, permission: { ...Object.fromEntries(kept), ...PERMISSIONS } };
}

function readConfig(text: string) {
  try {
    return Config.parse(JSON.parse(text));
  } catch (cause) {
    // The text may hold a key, so none of it is shown.
    throw new AlmanacError("harness-not-ready", "OPENCODE_CONFIG_CONTENT is not an OpenCode config in JSON", {
      hint: "Make it a JSON object with no comments, or unset it.",
      cause,
    });
  }
}
