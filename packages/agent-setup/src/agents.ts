import type { Addition } from "./addition.js";
import { textBlock, tomlTable } from "./block.js";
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
  program: string;
  /** Project files that show it is in use. */
  signs: string[];
  /** The first whose file exists is used, or else the first. */
  servers: [Addition, ...Addition[]];
}

export const AGENTS: AgentFiles[] = [
  {
    program: "claude",
    signs: [".claude", ".mcp.json", "CLAUDE.md"],
    servers: [server(".mcp.json", "Claude Code", "mcpServers", COMMAND)],
  },
  { program: "codex", signs: [".codex"], servers: [tomlTable(codex, "mcp_servers", NAME)] },
  {
    program: "gemini",
    signs: [".gemini", "GEMINI.md"],
    servers: [server(".gemini/settings.json", "Gemini CLI", "mcpServers", COMMAND)],
  },
  {
    program: "opencode",
    signs: [".opencode", "opencode.json", "opencode.jsonc"],
    servers: [openCode("opencode.json"), openCode("opencode.jsonc")],
  },
];

export const instructions = (path: string) =>
  textBlock(path, "a few lines on how to use the wiki", [
    "<!-- codealmanac:start -->",
    "This project has a wiki of what the code cannot tell you: decisions, constraints and traps.",
    'Before you change unfamiliar code, call the codealmanac MCP tool `context` or `search`, or run `codealmanac search "words"`.',
    "Where a page and the code disagree, trust the code and say so.",
    "<!-- codealmanac:end -->",
  ]);

function hook(path: string, what: string, event: string, name: string, matcher?: string): Addition {
  const mark = `${NAME} hook ${name}`;
  // Silent for a teammate who has not installed us.
  const command = `command -v ${NAME} >/dev/null && ${mark} || true`;
  const value = { ...(matcher && { matcher }), hooks: [{ type: "command", command, timeout: 10 }] };
  return jsonEntry({ path, what, keys: ["hooks", event], value, mark });
}

export const CONTEXT_HOOK = [
  hook(
    ".claude/settings.json",
    "a hook that offers context on each edit",
    "PreToolUse",
    "context",
    "Edit|Write|MultiEdit",
  ),
];

/** It spends money, so it stays out of what is committed. */
export const SYNC_HOOK = [
  hook(".claude/settings.local.json", "a hook that starts sync, which spends money", "SessionEnd", "sync"),
  textBlock(".claude/.gitignore", "a rule that keeps the sync hook out of Git", [
    "# Added by codealmanac setup",
    "/settings.local.json",
  ]),
];
