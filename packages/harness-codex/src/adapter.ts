import { realpath } from "node:fs/promises";
import { type HarnessAdapter, HarnessKind, type HarnessRequest, type HarnessResult } from "@codealmanac/core";
import { runProcess } from "@codealmanac/harness-kit";
import { runArguments } from "./launch/arguments.js";
import { withWikiFolder } from "./launch/wiki-folder.js";
import type { CodexOptions } from "./options.js";
import { type CodexEvent, parseEvent } from "./output/events.js";
import { progressLines } from "./output/progress.js";
import { CANCELLED, toResult } from "./output/result.js";
import { checkReadiness } from "./readiness.js";
import { probeSandbox } from "./sandbox.js";

const MAX_PROMPT_CHARACTERS = 1_048_576;

export function createAdapter(options: Required<CodexOptions>): HarnessAdapter {
  return {
    contractVersion: 1,
    name: HarnessKind.CODEX,
    // The sandbox does not hold for MCP servers.
    confined:
      !options.userConfig && !Object.keys(options.config).some((key) => key.startsWith("mcp_servers")),
    check: () => checkReadiness(options),
    async run(request) {
      const { cwd, env, signal } = request;
      // Without its sandbox, Codex spends a whole run on tools that fail, and then reports success.
      const refusal =
        refusePrompt(request.prompt) ?? (await probeSandbox(options.command, { cwd, env, signal }));
      if (signal.aborted) return CANCELLED;
      return refusal ?? withWikiFolder(request, () => ask(options, request));
    },
  };
}

function refusePrompt(prompt: string): HarnessResult | undefined {
  // Codex counts code points, of which a string has no more than its length.
  if (prompt.length <= MAX_PROMPT_CHARACTERS) return undefined;
  const { length } = [...prompt];
  if (length <= MAX_PROMPT_CHARACTERS) return undefined;
  return {
    status: "failed",
    output: `the prompt is too long for Codex: ${length} characters, and its limit is ${MAX_PROMPT_CHARACTERS}`,
    hint: "Give fewer or smaller sources in one run.",
  };
}

async function ask(options: Required<CodexOptions>, request: HarnessRequest): Promise<HarnessResult> {
  const cwd = await realpath(request.cwd);
  const events: CodexEvent[] = [];
  const outcome = await runProcess(options.command, runArguments(options, request), {
    cwd,
    env: request.env,
    signal: request.signal,
    input: request.prompt,
    onLine(line, finish) {
      const event = parseEvent(line);
      if (!event) return;
      events.push(event);
      for (const message of progressLines(event, cwd)) request.onProgress?.(message);
      if (event.type === "turn.completed" || event.type === "turn.failed") finish();
    },
  });
  return toResult(outcome, events);
}
