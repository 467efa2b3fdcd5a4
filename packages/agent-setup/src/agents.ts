import { textBlock, tomlTable } from "./block.js";
import type { AgentName } from "./instructions/loading.js";
import { jsonEntry } from "./json.js";
import { type Launcher, type LaunchingEntry, launchingEntry, ON_PATH, shellWords } from "./launcher.js";

const NAME = "codealmanac";

type EntryMaker = (launcher: Launcher) => LaunchingEntry;

const withArgs = ([command, ...args]: Launcher) => ({ command, args: [...args, "mcp"] });

const server =
  (path: string, agent: string, key: string, valueFor: (launcher: Launcher) => object): EntryMaker =>
  (launcher) =>
    launchingEntry(launcher, (each) =>
      jsonEntry({ path, what: `the MCP server, for ${agent}`, keys: [key, NAME], value: valueFor(each) }),
    );
const openCode = (path: string) =>
  server(path, "OpenCode", "mcp", (launcher) => ({ type: "local", command: [...launcher, "mcp"] }));
const codex: EntryMaker = (launcher) =>
  launchingEntry(launcher, (each) => {
    const { command, args } = withArgs(each);
    const block = textBlock(".codex/config.toml", "the MCP server, for Codex", [
      "# Added by codealmanac setup",
      `[mcp_servers.${NAME}]`,
      `command = "${command}"`,
      `args = [${args.map((arg) => JSON.stringify(arg)).join(", ")}]`,
    ]);
    return tomlTable(block, "mcp_servers", NAME);
  });

interface AgentFiles {
  program: AgentName;
  name: string;
  /** Project files that show it is in use. */
  signs: string[];
  /** The first whose file exists is used, or else the first. */
  servers: [EntryMaker, ...EntryMaker[]];
}

export const AGENTS: AgentFiles[] = [
  {
    program: "claude",
    name: "Claude Code",
    signs: [".claude", ".mcp.json", "CLAUDE.md", "CLAUDE.local.md"],
    servers: [server(".mcp.json", "Claude Code", "mcpServers", withArgs)],
  },
  {
    program: "codex",
    name: "Codex",
    signs: [".codex", "AGENTS.override.md"],
    servers: [codex],
  },
  {
    program: "gemini",
    name: "Gemini CLI",
    signs: [".gemini", "GEMINI.md"],
    servers: [server(".gemini/settings.json", "Gemini CLI", "mcpServers", withArgs)],
  },
  {
    program: "opencode",
    name: "OpenCode",
    signs: [".opencode", "opencode.json", "opencode.jsonc"],
    servers: [openCode("opencode.json"), openCode("opencode.jsonc")],
  },
];

/** A hook of Claude Code's. */
function hook(path: string, what: string, event: string, name: string, matcher?: string): EntryMaker {
  const mark = new RegExp(`${NAME}(\\.js\\W*)?( \\W*--wiki=[^"]*")? hook ${name}`);
  const entry = (command: string) => {
    const value = { ...(matcher && { matcher }), hooks: [{ type: "command", command, timeout: 10 }] };
    return jsonEntry({ path, what, keys: ["hooks", event], value, mark });
  };
  // The ending means the same in sh and in PowerShell, which runs hooks on Windows without Git Bash. It is silent for a
  // teammate who has not installed us, because Claude Code shows no error of a hook that exits with 0.
  const commandFor = (launcher: Launcher) => `${shellWords(launcher)} hook ${name}; exit 0`;
  // Version 0.1.0 wrote this.
  const posixCommand = `command -v ${NAME} >/dev/null && ${NAME} hook ${name} || true`;
  const updated = (text: string) => text.replace(`"${posixCommand}"`, `"${commandFor(ON_PATH)}"`);
  return (launcher) => {
    const current = launchingEntry(launcher, (each) => entry(commandFor(each)));
    return {
      ...current,
      isOutdated: (text) => updated(text) !== text || current.isOutdated(text),
      add: (text) => current.add(text && updated(text)),
      remove(text) {
        const rest = current.remove(text);
        return rest === text ? entry(posixCommand).remove(text) : rest;
      },
    };
  };
}

export const contextHookFor = hook(
  ".claude/settings.json",
  "a hook that offers context on each edit",
  "PreToolUse",
  "context",
  "Edit|Write|MultiEdit",
);

/** It spends money, so it stays out of what is committed. */
export const syncHookFor = hook(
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
