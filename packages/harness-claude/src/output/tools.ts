import { realpathSync } from "node:fs";
import { isAbsolute, relative, resolve, sep } from "node:path";
import * as z from "zod";
import { oneLine } from "./text.js";

/** What a tool call is aimed at. Parsing drops the rest, such as the content of a write. */
export const ToolInput = z
  .object({ file_path: z.string(), pattern: z.string(), path: z.string() })
  .partial()
  .catch({});

const VERBS = new Map([
  ["Read", "Reading"],
  ["Write", "Writing"],
  ["Edit", "Editing"],
  ["MultiEdit", "Editing"],
  ["Glob", "Looking for"],
  ["Grep", "Searching for"],
  ["LS", "Listing"],
]);

/** Such as "Reading src/a.ts". */
export function describeCall(tool: string, input: z.infer<typeof ToolInput>, cwd: string): string {
  const path = input.file_path ?? input.path;
  const target = [input.pattern, path && shown(path, cwd)].filter(Boolean).join(" in ");
  return oneLine(`${VERBS.get(tool) ?? `Using ${tool}`} ${target}`, 160);
}

function shown(path: string, cwd: string): string {
  // Claude Code knows its folder by the real path.
  for (const base of [cwd, realpathSync(cwd)]) {
    const inside = relative(base, resolve(base, path));
    if (inside.split(sep)[0] !== ".." && !isAbsolute(inside)) return inside.replaceAll(sep, "/") || ".";
  }
  return path;
}
