import type { App } from "@codealmanac/core";
import type { CommandDefinition, Shell } from "../shell.js";
import { supervised } from "../supervise.js";
import { startProgress } from "../terminal/progress.js";
import { agrees } from "../terminal/question.js";
import { runLines } from "../terminal/run.js";
import { count, type Line, styled } from "../terminal/text.js";
import { collect, concludeSeries, type RunFlags, seriesOptions } from "./run-options.js";

type Sync = App["workflows"]["sync"]["run"];
type SyncOutput = Awaited<ReturnType<Sync>>;
type SyncFlags = RunFlags &
  Pick<Parameters<Sync>[0], "yes" | "since" | "maxRuns" | "exclude" | "retry"> & { quietFor?: number };

const REMARKS = { ready: "", active: "  (waits until it is quiet)", "set-aside": "  (set aside)" };

export const syncCommand: CommandDefinition = (program, shell) => {
  const command = program
    .command("sync")
    .description("ingest what is new in this project's Claude Code and Codex conversations")
    .option("-y, --yes", "agree to the first sync without being asked")
    .option("--since <when>", "look back to a date, or by an age such as 3d (default: 7d; remembered)")
    .option("--quiet-for <minutes>", "skip conversations that changed this recently (default: 30)", Number)
    .option(
      "--exclude <conversation>",
      "never send the conversation with this path or id (remembered)",
      collect,
    )
    .option("--max-runs <count>", "the most runs to start (default: 5)", Number)
    .option("--retry", "retry the conversations that were set aside after three failures");
  for (const option of seriesOptions("sync", { dryRun: "list what would be sent; no agent runs" })) {
    if (!["allowDirty", "strict"].includes(option.attributeName())) command.addOption(option);
  }
  command.action(async (flags: SyncFlags) => report(shell, await perform(shell, flags)));
};

async function perform(shell: Shell, flags: SyncFlags): Promise<SyncOutput> {
  const { host } = shell;
  const { timeout, maxCost, allowSecret, quietFor, progress: live = host.stderr.isTTY, ...rest } = flags;
  // It starts with the first message, so that it does not draw over the question.
  let progress: ReturnType<typeof startProgress> | undefined;
  const onProgress = (message: string) => {
    progress ??= startProgress(host.stderr);
    progress.update(message);
  };
  return supervised(shell, false, ({ signal }) =>
    shell.app.workflows.sync.run({
      ...rest,
      cwd: shell.cwd,
      timeoutSeconds: timeout,
      maxCostUsd: maxCost,
      allowSecrets: allowSecret,
      quietMinutes: quietFor,
      signal,
      onProgress: live ? onProgress : undefined,
      confirm: host.stderr.isTTY && host.stdin.isTTY ? (pending) => ask(shell, pending, signal) : undefined,
    }),
  ).finally(() => progress?.stop());
}

async function ask(shell: Shell, pending: SyncOutput["pending"], signal?: AbortSignal): Promise<boolean> {
  shell.tell([
    ...pendingLines(pending),
    "An agent will read these and later ones, and write what lasts into the wiki, which others can read.",
    "To keep one out, answer no and add --exclude PATH.",
  ]);
  return agrees(shell, "Send them?", signal);
}

function pendingLines(pending: SyncOutput["pending"]): Line[] {
  const rows = pending.map(({ path, bytes, state }): Line => {
    return [`${(bytes / 1000).toFixed(1).padStart(9)} kB  ${path}`, styled("dim", REMARKS[state])];
  });
  return rows.length > 0 ? [`${count(rows.length, "conversation")} pending:`, ...rows] : [];
}

function report(shell: Shell, result: SyncOutput): void {
  const { runs, pending } = result;
  const lines = [...runs.flatMap(runLines), ...pendingLines(pending)];
  shell.print(result, () => (lines.length > 0 ? lines : ["Nothing new to sync."]));
  concludeSeries(shell, result);
}
