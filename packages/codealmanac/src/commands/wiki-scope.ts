import type { WikiScope } from "@codealmanac/core";
import type { Command } from "commander";
import type { Shell } from "../shell.js";
import { count, oneLine } from "../terminal/text.js";
import { collect } from "./run-options.js";

const MOST_NAMED = 10;

/** Adds the flags of a command that can cover several wikis. They parse to a `WikiScope`. */
export function addScopeFlags(command: Command): void {
  command
    .option("--all", "cover every wiki in the work tree")
    .option(
      "--also <dir>",
      "add the wiki of another repository; repeat it for more",
      (dir, sofar: WikiScope["also"]) => collect(dir, sofar || []),
    );
}

/** The same for a command that reads, and so takes `also` from the user's config. */
export function addReadScopeFlags(command: Command): void {
  addScopeFlags(command);
  command.option("--no-also", "leave out the repositories that your config adds");
}

/** Runs a check, and then says which wikis of the work tree it left out. They are looked for meanwhile. */
export async function withLeftOutNotice(
  shell: Shell,
  { all }: WikiScope,
  check: () => Promise<void>,
): Promise<void> {
  if (all || shell.wiki !== undefined) return check();
  // A check needs no list of wikis, so a failure to make one must not end it.
  const wikis = shell.app.wiki.wikis({ cwd: shell.cwd }).catch((error: unknown) => {
    shell.tell([
      `Other wikis may have been left out, since they could not be sought: ${oneLine(String(error))}`,
    ]);
    return [];
  });
  try {
    await check();
  } finally {
    const names = (await wikis).flatMap(({ name, nearest }) =>
      nearest ? [] : name === "." ? "the one at the top" : name,
    );
    const more = names.length > MOST_NAMED ? `, and ${names.length - MOST_NAMED} more` : "";
    const list = oneLine(names.slice(0, MOST_NAMED).join(", ") + more);
    if (names.length > 0)
      shell.tell([`This left out ${count(names.length, "wiki")}: ${list}. Add --all to check every wiki.`]);
  }
}
