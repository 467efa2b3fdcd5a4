import { readFileSync, writeFileSync } from "node:fs";
import { AlmanacError } from "@codealmanac/core";
import { concludeSeries, type RunFlags, withRunOptions } from "../commands/run-options.js";
import type { Shell } from "../shell.js";
import { runLines } from "../terminal/run.js";
import { openClone } from "./clone.js";
import { createGithubHost } from "./github.js";
import { createGitlabHost } from "./gitlab.js";
import { parseJson } from "./host.js";
import { handoverSchema, runNight } from "./night.js";
import { publish } from "./publish.js";
import { type BranchJob, prepareBranch } from "./standing-branch.js";

export interface BranchFlags {
  host: "github" | "gitlab";
  branch: string;
}

async function jobOf({ app, cwd }: Shell, { host, branch }: BranchFlags): Promise<BranchJob> {
  const createHost = host === "github" ? createGithubHost : createGitlabHost;
  return { host: createHost(branch), clone: await openClone(app, cwd), branch };
}

export async function prepareStep(shell: Shell, flags: BranchFlags): Promise<void> {
  const prepared = await prepareBranch(await jobOf(shell, flags));
  const { base, tip, replacesTip } = prepared;
  const start = tip && !replacesTip ? `${flags.branch}, with ${base.name} merged in` : base.name;
  shell.print(prepared, () => [`The update starts from ${start}.`]);
}

export async function updateStep(shell: Shell, file: string, flags: RunFlags & { maxCost: number }) {
  const clone = await openClone(shell.app, shell.cwd);
  const { outcome, handover } = await withRunOptions(shell, flags, (options) =>
    runNight(shell.app, clone, { ...options, maxCostUsd: flags.maxCost }),
  );
  writeFileSync(file, JSON.stringify(handover));
  // On GitLab the next step runs in this clone, and needs it clean.
  if (handover.patch)
    await clone.raw(["apply", "--reverse", "--index", "--whitespace=nowarn"], { input: handover.patch });
  shell.print(outcome, () => (handover.night ? outcome.runs.flatMap(runLines) : ["No run was started."]));
  concludeSeries(shell, outcome);
  // The job must go on to publish what landed. That step then fails it.
  if (shell.host.exitCode === 1) shell.host.exitCode = 0;
}

export async function publishStep(shell: Shell, file: string, flags: BranchFlags): Promise<void> {
  const handover = parseJson(file, handoverSchema, readFileSync(file, "utf8"));
  const published = await publish(await jobOf(shell, flags), handover);
  const lines = [
    published.pushed ? `Pushed ${flags.branch}.` : "There was nothing to push.",
    published.url
      ? `It waits for review at ${published.url}`
      : "No page has changed, so there is nothing to review.",
  ];
  if (handover.failures.length === 0) return shell.print(published, () => lines);
  shell.tell(lines);
  throw new AlmanacError("ci-failed", ["part of the update failed:", ...handover.failures].join("\n  "), {
    hint: "The pages of the other runs are published. The next update tries the rest again.",
  });
}
