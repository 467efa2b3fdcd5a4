import { lstatSync, realpathSync } from "node:fs";
import { basename, dirname, join, relative, resolve, sep } from "node:path";
import type { PermissionOption, RequestPermissionResponse, ToolCallUpdate } from "@agentclientprotocol/sdk";
import type { HarnessRequest } from "@codealmanac/core";

type WikiLocation = Pick<HarnessRequest, "cwd" | "wikiDir">;

/** Why the call is refused, or nothing if it is a read inside the copy or a change inside the wiki. */
export function objectionTo(call: ToolCallUpdate, { cwd, wikiDir }: WikiLocation): string | undefined {
  const diffs = (call.content ?? []).filter((content) => content.type === "diff");
  const paths = [...(call.locations ?? []), ...diffs].map(({ path }) => path);
  if (!["edit", "delete", "move", "read"].includes(call.kind ?? "") || paths.length === 0) {
    return `refused the agent's request: ${(call.title ?? call.kind ?? "an unnamed tool").slice(0, 200)}`;
  }
  const root = realpathSync.native(cwd);
  const wiki = resolve(root, call.kind === "read" ? "." : wikiDir) + sep;
  // After a link, `..` means one thing to the system and another to an agent that tidies paths.
  const stray = paths.find(
    (path) => path.split(/[\\/]/).includes("..") || !destination(resolve(root, path))?.startsWith(wiki),
  );
  if (stray === undefined) return undefined;
  return `refused the agent's ${call.kind} outside ${call.kind === "read" ? "the project" : `${wikiDir}/`}: ${relative(root, resolve(root, stray))}`;
}

/** Where a write to `path` would land, or nothing if that cannot be told, as with a dangling link. */
function destination(path: string): string | undefined {
  try {
    if (lstatSync(path, { throwIfNoEntry: false })) return realpathSync.native(path);
  } catch {
    return undefined;
  }
  const parent = dirname(path) === path ? undefined : destination(dirname(path));
  return parent && join(parent, basename(path));
}

/** Never "always": the agent would stop asking, or remember it in the user's settings. */
export function choose(
  options: PermissionOption[],
  kind?: "allow_once" | "reject_once",
): RequestPermissionResponse {
  const option = options.find((offered) => offered.kind === kind);
  return { outcome: option ? { outcome: "selected", optionId: option.optionId } : { outcome: "cancelled" } };
}
