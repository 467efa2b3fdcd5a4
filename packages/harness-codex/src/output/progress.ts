import { relative, resolve } from "node:path";
import type { CodexEvent } from "./events.js";
import { brief } from "./text.js";

const SHELL_WRAPPER = /^\S+ -l?c (['"]?)(.*)\1$/s;

export function progressLines(event: CodexEvent, cwd: string): string[] {
  return describe(event, cwd).map((line) => brief(line, 100));
}

function describe(event: CodexEvent, cwd: string): string[] {
  if (event.type === "error") return [event.message];
  if (event.type !== "item.started") return [];
  const { item } = event;
  if (item.type === "command_execution") return [`Running ${item.command.replace(SHELL_WRAPPER, "$2")}`];
  if (item.type !== "file_change") return [];
  return item.changes.map(
    ({ kind, path }) => `${kind === "delete" ? "Deleting" : "Writing"} ${relative(cwd, resolve(cwd, path))}`,
  );
}
