import type { Addition } from "./addition.js";
import { textBlock, tomlTable } from "./block.js";
import type { AgentName } from "./instructions/loading.js";
import { jsonEntry } from "./json.js";

// Always the bare name: a path holds on one machine only, and npx would fetch someone else's package.
const NAME = "codealmanac";
const COMMAND = { command: NAME, args: ["mcp"] };

const server = (path: string, agent: string, key: string, value: object) =>
  jsonEntry({ path, what: `the MCP server, for ${agent}`, keys: [key, NAME], value });
const openCode = (path: string) => server(path, "OpenCode", "mcp", { type: "local", command: [NAME, "mcp"] });
const codex = textBlock(".codex/config.toml", "the MCP server, for Codex", [
  "# Added by codealmanac setup",
  `[mcp_servers.${NAME}]`,
  `command = "${NAME}"`,
  'args = ["mcp"]',
]);

interface AgentFiles {
  program: AgentName;
  name: string;
  /** Project files that show it is in use. */
  signs: string[];
  /** The first whose file exists is used, or else the first. */
  servers: [Addition, ...Addition[]];
}

export const AGENTS: AgentFiles[] = [
  {
    program: "claude",
    name: "Claude Code",
    signs: [".claude", ".mcp.json", "CLAUDE.md", "CLAUDE.local.md"],
    servers: [server(".mcp.json", "Claude Code", "mcpServers", COMMAND)],
  },
  {
    program: "codex",
    name: "Codex",
    signs: [".codex", "AGENTS.override.md"],
    servers: [tomlTable(codex, "mcp_servers", NAME)],
  },
  {
    program: "gemini",
    name: "Gemini CLI",
    signs: [".gemini", "GEMINI.md"],
    servers: [server(".gemini/settings.json", "Gemini CLI", "mcpServers", COMMAND)],
  },
  {
    program: "opencode",
    name: "OpenCode",
    signs: [".opencode", "opencode.json", "opencode.jsonc"],
    servers: [openCode("opencode.json"), openCode("opencode.jsonc")],
  },
];

/** A hook of Claude Code's. */
interface Hook extends Addition {
  /** Whether the file has the command that version 0.1.0 wrote, which `add` replaces. */
  isOutdated(text: string): boolean;
}

function hook(path: string, what: string, event: string, name: string, matcher?: string): Hook {
  const mark = `${NAME} hook ${name}`;
  const entry = (command: string) => {
    const value = { ...(matcher && { matcher }), hooks: [{ type: "command", command, timeout: 10 }] };
    return jsonEntry({ path, what, keys: ["hooks", event], value, mark });
  };
  // This means the same in sh and in PowerShell, which runs hooks on Windows without Git Bash. It is silent for a
  // teammate who has not installed us, because Claude Code shows no error of a hook that exits with 0.
  const command = `${mark}; exit 0`;
  const posixCommand = `command -v ${NAME} >/dev/null && ${mark} || true`;
  const current = entry(command);
  const updated = (text: string) => text.replace(`"${posixCommand}"`, `"${command}"`);
  return {
    ...current,
    isOutdated: (text) => updated(text) !== text,
    add: (text) => current.add(text && updated(text)),
    remove(text) {
      const rest = current.remove(text);
      return rest === text ? entry(posixCommand).remove(text) : rest;
    },
  };
}

export const CONTEXT_HOOK = hook(
  ".claude/settings.json",
  "a hook that offers context on each edit",
  "PreToolUse",
  "context",
  "Edit|Write|MultiEdit",
);

/** It spends money, so it stays out of what is committed. */
export const SYNC_HOOK = hook(
  ".claude/settings.local.json",
  "a hook that starts sync, which spends money",
  "SessionEnd",
  "sync",
);

export const SYNC_HOOK_IGNORE_RULE = textBlock(
  ".claude/.gitignore",
  "a rule that keeps the sync hook out of Git",
  ["# Added by codealmanac setup", "/settings.local.json"],
);
