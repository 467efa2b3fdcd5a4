import { resolve } from "node:path";
import { contextText } from "@codealmanac/core";
import { startInBackground } from "../background.js";
import type { CommandDefinition, Shell } from "../shell.js";
import { renderJson } from "../terminal/text.js";

/** In tokens. It is paid on every edit. */
const BUDGET = 600;

export const hookCommand: CommandDefinition = (program, shell) => {
  const hook = program.command("hook").description("commands for the Claude Code hooks that setup installs");
  // Claude Code reads a failing exit code as a reason to complain, or to block the edit.
  const harmless = (work: () => Promise<void>) => () =>
    work().catch((error: unknown) => shell.tell([`codealmanac hook: ${String(error)}`]));
  hook
    .command("context")
    .description("read a PreToolUse event, and offer what the wiki says of its file")
    .action(harmless(() => offerContext(shell)));
  hook
    .command("sync")
    .description("start sync in the background")
    .action(harmless(() => startInBackground(shell, ["sync"])));
};

async function offerContext(shell: Shell): Promise<void> {
  const { json } = await import("node:stream/consumers");
  const file = field(field(await json(shell.host.stdin), "tool_input"), "file_path");
  if (typeof file !== "string") throw new Error("the event has no tool_input.file_path");
  const { cwd } = shell;
  const result = await shell.app.wiki.context({ cwd, files: [resolve(cwd, file)], budget: BUDGET });
  if (result.sections.length === 0) return;
  const hookSpecificOutput = { hookEventName: "PreToolUse", additionalContext: contextText(result) };
  shell.host.stdout.write(renderJson({ hookSpecificOutput }));
}

const field = (value: unknown, key: string): unknown =>
  typeof value === "object" && value !== null ? Reflect.get(value, key) : undefined;
