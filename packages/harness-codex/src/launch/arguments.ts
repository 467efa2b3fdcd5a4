import type { HarnessRequest } from "@codealmanac/core";
import type { CodexOptions, ConfigValue } from "../options.js";

const DISABLED = ["hooks", "plugins", "apps", "unbounded_connection_retries"];

/** Never add `--sandbox`: it silently replaces the permission profile. */
export function runArguments(options: Required<CodexOptions>, { wikiDir, model }: HarnessRequest): string[] {
  return [
    ...["exec", "--json", "--ephemeral", "--skip-git-repo-check"],
    // A command that one of the user's rules allows would run outside the sandbox.
    "--ignore-rules",
    ...(options.userConfig ? [] : ["--ignore-user-config"]),
    // The last value of a setting wins, so ours follow the user's.
    ...settings(options.config),
    ...settings({
      approval_policy: "never",
      default_permissions: "almanac",
      "permissions.almanac.filesystem": { ":root": "read", ":workspace_roots": { [wikiDir]: "write" } },
      // Keeps the provider's key from the agent's commands.
      "shell_environment_policy.inherit": "core",
      web_search: "disabled",
      "agents.enabled": false,
      project_doc_max_bytes: 0,
      "skills.include_instructions": false,
    }),
    ...DISABLED.flatMap((feature) => ["--disable", feature]),
    ...(model ? [`--model=${model}`] : []),
    "-",
  ];
}

function settings(config: Record<string, ConfigValue>): string[] {
  return Object.entries(config).flatMap(([key, value]) => ["-c", `${key}=${toToml(value)}`]);
}

function toToml(value: ConfigValue): string {
  if (Array.isArray(value)) return `[${value.map(toToml).join(",")}]`;
  // A JSON string is a TOML string too, except that TOML forbids a bare DEL.
  if (typeof value !== "object") return JSON.stringify(value).replaceAll("\x7f", "\\u007f");
  const pairs = Object.entries(value).map(([key, inner]) => `${toToml(key)}=${toToml(inner)}`);
  return `{${pairs.join(",")}}`;
}
