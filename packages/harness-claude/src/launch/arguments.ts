import type { HarnessRequest } from "@codealmanac/core";

/** Without it a repository's hooks run, and a user's allow rules let the agent write outside its folder. */
export const NO_SETTINGS = "--setting-sources=";

export function runArguments({ onProgress, model, maxCostUsd }: HarnessRequest): string[] {
  return [
    "-p",
    ...["--output-format", ...(onProgress ? ["stream-json", "--verbose"] : ["json"])],
    "--no-session-persistence",
    ...["--permission-mode", "acceptEdits"],
    ...["--tools", "Read,Write,Edit,MultiEdit,Glob,Grep,LS"],
    NO_SETTINGS,
    "--strict-mcp-config",
    "--disable-slash-commands",
    ...["--disallowedTools", "Read(.env),Read(.env.*),Edit(~/.claude/**)"],
    // One argument, so that no name can be read as a flag.
    ...(model ? [`--model=${model}`] : []),
    ...(Number.isFinite(maxCostUsd) ? ["--max-budget-usd", String(maxCostUsd)] : []),
  ];
}
